import { createRandom } from '@/lib/engine/random';
import type { Difficulty } from '../content/difficulties';
import { addMonster } from './fight/senses';
import { roomAt } from './floor/level';
import { pointOf } from './geometry';
import { growBag, MAX_HEALTH, supply } from './items/bag';
import { spill } from './items/ground';
import { bareWeapon } from './items/loot';
import { stockUp } from './items/trade';
import type { Floor, Hero, Profile, Run } from './state';
import { newId, openWorld, surroundingsOf, type World } from './world';

/** Enough for a pistol, the first blueprint and its ingredients. */
const FIRST_SOULS = 50;

export function newProfile(): Profile {
  return { souls: FIRST_SOULS, blueprints: [], extensions: 0 };
}

/** A new dungeon, with one hero per profile in its camp. */
export function startRun(
  seed: number,
  difficulty: Difficulty,
  profiles: readonly Profile[],
): World {
  const run: Run = {
    seed,
    difficulty,
    depth: 0,
    tick: 0,
    nextId: 1,
    random: createRandom(seed, 'run').state(),
    status: 'playing',
    heroes: profiles.map(newHero),
    floor: emptyFloor(),
  };
  const world = openWorld(run);
  enterFloor(world, 0);
  return world;
}

function newHero(profile: Profile): Hero {
  const hero: Hero = {
    profile,
    x: 0,
    y: 0,
    speedX: 0,
    speedY: 0,
    rolling: 0,
    rollWait: 0,
    aim: 0,
    health: MAX_HEALTH,
    digesting: 0,
    bag: [supply('bandage', 2), supply('bread')],
    hands: [bareWeapon('club', 0), null],
    activeHand: 0,
    attackAt: 0,
    reloadedAt: 0,
    blockAt: 0,
    safeUntil: 0,
    slowUntil: 0,
    effectsUntil: {},
    kills: 0,
    soulsFound: 0,
  };
  growBag(hero);
  return hero;
}

function emptyFloor(): Floor {
  return {
    monsters: [],
    heroBullets: [],
    monsterBullets: [],
    hazards: [],
    drops: [],
    souls: [],
    chests: [],
    breakables: [],
    offers: [],
    visitedRooms: [],
    hasKey: false,
  };
}

/** Leaves the present floor for good, with all that lies on it. */
export function enterFloor(world: World, depth: number): void {
  const { run } = world;
  run.depth = depth;
  Object.assign(world, surroundingsOf(run));
  const { level } = world;

  run.floor = {
    ...emptyFloor(),
    chests: level.chests.map((spot) => ({
      ...pointOf(spot),
      id: newId(world),
      isRich: false,
      isOpen: false,
    })),
    breakables: [...level.breakables],
    visitedRooms: [roomAt(level.side, level.start)],
    hasKey: depth === 0,
  };
  run.floor.offers = level.merchant ? stockUp(world) : [];
  for (const monster of level.monsters) {
    addMonster(world, monster.type, monster);
  }
  if (level.key) {
    spill(world, level.key, [{ kind: 'key' }], 0);
  }
  for (const hero of run.heroes) {
    Object.assign(hero, pointOf(level.start), { speedX: 0, speedY: 0, rolling: 0 });
  }
  run.random = world.random.state();
}
