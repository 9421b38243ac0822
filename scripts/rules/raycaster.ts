import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { LEVEL_COUNT, VARIANT_COUNT } from '@/lib/games/raycaster/content/campaign';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { RULES_VERSION } from '@/lib/games/raycaster/rules/state';
import { step } from '@/lib/games/raycaster/rules/step';
import { beginLevel, type Entry, World } from '@/lib/games/raycaster/rules/world';
import type { Recorder } from './recording';

const STEPS_PER_STOP = 60;
const STEPS_PER_COMMAND = 15;

/** On every map, random input at the start and at the places of some enemies and items. */
export const raycaster: Recorder<Omit<Entry, 'entryKit'>> = {
  game: 'raycaster',
  rulesVersion: RULES_VERSION,

  inputs: () =>
    range(LEVEL_COUNT).flatMap((level) =>
      range(VARIANT_COUNT).map((variant) => {
        const difficulty = Object.values(Difficulty)[(level + variant) % 3] ?? Difficulty.NORMAL;
        return { level, variant, difficulty };
      }),
    ),

  play(input) {
    const entry = { ...input, entryKit: startingKit(input.level, input.difficulty) };
    const map = mapOf(entry);
    const world = new World(map, beginLevel(map, entry));
    const { state } = world;
    const { player } = state;
    const random = createRandom(input.level * VARIANT_COUNT + input.variant, 'commands');
    const places = [
      player,
      ...random.shuffled(state.enemies).slice(0, 6),
      ...random.shuffled(state.items).slice(0, 6),
    ];

    const stops = places
      .map(({ x, y }) => ({ x, y }))
      .map((place) => {
        Object.assign(player, place, { health: 60 });
        state.outcome = 'playing';
        for (let steps = 0; steps < STEPS_PER_STOP; steps += STEPS_PER_COMMAND) {
          const [forward, right, turn] = [
            random.int(-1, 1),
            random.int(-1, 1),
            random.int(-10, 10) / 100,
          ];
          const weapon = random.chance(0.2) ? random.pick(player.weapons) : undefined;
          const command = { forward, right, turn, weapon, fires: true, uses: random.chance(0.3) };
          for (const _ of range(STEPS_PER_COMMAND)) {
            step(world, command);
          }
        }
        return [player.x, player.y, player.health, player.score, Object.values(player.ammo)];
      });
    const things = [...state.doors, ...state.items].map(({ x, y }) => [x, y]);
    const enemies = state.enemies.map(({ x, y, health }) => [x, y, health]);
    return [[...map.tiles], stops, things, enemies, world.snapshot().random];
  },
};
