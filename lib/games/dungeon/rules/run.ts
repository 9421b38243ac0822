import { PI } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { CLASSES } from '../content/classes';
import type { Difficulty } from '../content/difficulties';
import { MONSTERS } from '../content/monsters';
import { FINAL_DEPTH } from './depth';
import type { GameEvent } from './events';
import { addMonster } from './fight/senses';
import { heal, raise } from './fight/wounds';
import { roomAt } from './floor/level';
import { pointOf, spotTowards } from './geometry';
import { growBag, MAX_HEALTH } from './items/bag';
import { spill } from './items/ground';
import { bareWeapon, startingKit } from './items/loot';
import { hasPerk } from './items/stats';
import { stockUp } from './items/trade';
import type { Floor, Hero, Point, Profile, Run } from './state';
import { newId, openWorld, surroundingsOf, type World } from './world';

/** Enough for a pistol, the first blueprint and its ingredients. */
const FIRST_SOULS = 50;
const RATION_HEALTH = 25;
/** In tiles: near enough to be named at once. */
const FIRST_GUN_DISTANCE = 1.6;
/** In tiles from a floor's start. Apart, two heroes both show, and each reaches only their own gun. */
const PAIR_OFFSET = 0.8;

export function newProfile(): Profile {
  return { souls: FIRST_SOULS, blueprints: [], extensions: 0, classes: [], classId: 'ranger' };
}

/** A new dungeon, with one hero per profile in its camp. */
export function startRun(
  seed: number,
  difficulty: Difficulty,
  profiles: readonly Profile[],
): World {
  const world = openWorld(newRun(seed, difficulty, profiles));
  enterFloor(world, 0);
  return world;
}

/** It has no floor until `enterFloor`. */
export function newRun(seed: number, difficulty: Difficulty, profiles: readonly Profile[]): Run {
  return {
    seed,
    difficulty,
    depth: 0,
    tick: 0,
    nextId: 1,
    random: createRandom(seed, 'run').state(),
    status: 'playing',
    pvp: false,
    heroes: profiles.map(newHero),
    floor: emptyFloor(),
  };
}

export function newHero(profile: Profile): Hero {
  const hero: Hero = {
    profile,
    classId: profile.classId,
    perks: [],
    extraPerks: 0,
    curses: [],
    hasPrayed: false,
    hasCheatedDeath: false,
    skillAt: 0,
    hiddenUntil: 0,
    hurtBy: null,
    x: 0,
    y: 0,
    speedX: 0,
    speedY: 0,
    rolling: 0,
    rollWait: 0,
    aim: 0,
    health: MAX_HEALTH,
    digesting: 0,
    ...startingKit(),
    activeHand: 0,
    attackAt: 0,
    reloadedAt: 0,
    blockAt: 0,
    safeUntil: 0,
    slowUntil: 0,
    effectsUntil: {},
    kills: 0,
    soulsFound: 0,
    isAway: false,
    revival: 0,
    ping: null,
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
    siege: null,
    clearedRooms: [],
    isSecretOpen: false,
    hasKey: false,
  };
}

/** Leaves the present floor for good, with all that lies on it. */
export function enterFloor(world: World, depth: number): void {
  const { run } = world;
  run.depth = depth;
  run.floor = emptyFloor();
  Object.assign(world, surroundingsOf(run));
  const { level } = world;

  run.floor = {
    ...run.floor,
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
    addMonster(world, monster.type, monster, monster.elite);
  }
  if (level.key) {
    spill(world, level.key, [{ kind: 'key' }], 0);
  }
  for (const hero of run.heroes) {
    const spot = spotOf(world, hero, level.start, run.heroes.length > 1 ? PAIR_OFFSET : 0);
    Object.assign(hero, spot, { speedX: 0, speedY: 0, rolling: 0, ping: null });
    hero.hasPrayed = false;
    raise(world, hero);
    heal(world, hero, hasPerk(hero, 'fieldRations') ? RATION_HEALTH : 0);
    if (depth === 1 && !run.daily) {
      layFirstGun(world, hero, level.start);
    }
  }
  run.random = world.random.state();
}

/** The first hero's to the right of `beside`, and the second's to the left. */
function spotOf({ run, level }: World, hero: Hero, beside: Point, away: number): Point {
  return spotTowards(level.ground, beside, run.heroes.indexOf(hero) * PI, away);
}

export function layFirstGun(world: World, hero: Hero, beside: Point): void {
  const spot = spotOf(world, hero, beside, FIRST_GUN_DISTANCE);
  spill(world, spot, [bareWeapon(CLASSES[hero.classId].gun, 0)], 0);
}

/** For a run of earlier rules, whose floor may have had other walls. A won run moves on instead. */
export function withFloorRestarted(saved: Run): Run {
  const run = structuredClone(saved);
  if (run.status !== 'lost') {
    enterFloor(
      openWorld(run),
      run.depth === FINAL_DEPTH && hasWon(run) ? run.depth + 1 : run.depth,
    );
  }
  return run;
}

/** Whether the last boss has fallen, whatever has happened since. */
export function hasWon({ depth, floor }: Run): boolean {
  const isBossAlive = floor.monsters.some(({ type }) => MONSTERS[type].trait === 'boss');
  return depth > FINAL_DEPTH || (depth === FINAL_DEPTH && !isBossAlive);
}

/** A run is decided once: a death after the win is no loss. */
export function outcomeOf(run: Run, { type }: GameEvent): 'won' | 'lost' | null {
  return type === 'won' || (type === 'lost' && !hasWon(run)) ? type : null;
}
