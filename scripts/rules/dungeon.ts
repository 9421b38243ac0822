import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { DIFFICULTY_IDS, type Difficulty } from '@/lib/games/dungeon/content/difficulties';
import { FINAL_DEPTH } from '@/lib/games/dungeon/rules/depth';

import { AIM_STEPS, Button, MOVE_STEPS } from '@/lib/games/dungeon/rules/input';
import { MAX_HEALTH } from '@/lib/games/dungeon/rules/items/bag';
import { rollChest, rollWeapon } from '@/lib/games/dungeon/rules/items/loot';
import { type Point, RULES_VERSION } from '@/lib/games/dungeon/rules/state';
import { step } from '@/lib/games/dungeon/rules/step';
import { sceneAt } from '../dungeon/scenes';
import type { Recorder } from './recording';

const STOPS = 8;
const TICKS_PER_STOP = 120;
const TICKS_PER_INPUT = 15;

/** On every floor, random input with random weapons at the places of some monsters. */
export const dungeon: Recorder<{ depth: number; seed: number; difficulty: Difficulty }> = {
  game: 'dungeon',
  rulesVersion: RULES_VERSION,

  inputs: () =>
    range(FINAL_DEPTH + 2).map((depth) => {
      return {
        depth,
        seed: depth + 1,
        difficulty: DIFFICULTY_IDS[depth % DIFFICULTY_IDS.length] ?? 'easy',
      };
    }),

  play({ depth, seed, difficulty }) {
    const { world, hero } = sceneAt(depth, seed, difficulty);
    const { run } = world;
    const { floor } = run;
    const random = createRandom(seed, 'inputs');
    const tilt = () => random.int(-MOVE_STEPS, MOVE_STEPS);

    const stops = range(STOPS).map(() => {
      const { x, y } = random.pick<Point>(floor.monsters.length > 0 ? floor.monsters : [hero]);
      const hands = [rollWeapon(world), rollWeapon(world)];
      Object.assign(hero, { x, y, hands, health: MAX_HEALTH });
      run.status = 'playing';
      for (let ticks = 0; ticks < TICKS_PER_STOP; ticks += TICKS_PER_INPUT) {
        const buttons =
          Button.attack | (random.chance(0.3) ? random.pick(Object.values(Button)) : 0);
        const input = { moveX: tilt(), moveY: tilt(), aim: random.int(0, AIM_STEPS - 1), buttons };
        for (const _ of range(TICKS_PER_INPUT)) {
          step(world, [input]);
        }
      }
      return [hero.x, hero.y, hero.health, hero.kills, hero.profile.souls];
    });
    const monsters = floor.monsters.map(({ x, y, health }) => [x, y, health]);
    const chests = floor.chests.map((chest) => rollChest(world, chest).map(({ kind }) => kind));
    const prices = floor.offers.map(({ price }) => price);
    return [[...world.level.tiles], stops, monsters, chests, prices, world.random.state()];
  },
};
