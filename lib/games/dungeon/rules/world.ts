import { type Random, resumeRandom } from '@/lib/engine/random';
import { type Scaling, scalingAt } from './depth';
import type { GameEvent } from './events';
import { Crowd } from './fight/crowd';
import { LagCompensation } from './fight/lag-compensation';
import { Trails } from './fight/trails';
import { setBarriers } from './floor/barriers';
import { generateDailyLevel, generateLevel } from './floor/generate';
import type { Level } from './floor/level';
import type { Hero, Run } from './state';

const TOUGHNESS_AGAINST_TWO = 1.6;

/** A run with what follows from it. The rules change it in place; only `run` needs keeping. */
export interface World {
  readonly run: Run;
  readonly random: Random;
  level: Level;
  scaling: Scaling;
  trails: Trails;
  crowd: Crowd;
  lagCompensation: LagCompensation;
  /** Grows until whoever shows the game empties it. */
  readonly events: GameEvent[];
}

export function openWorld(run: Run): World {
  return { run, random: resumeRandom(run.random), events: [], ...surroundingsOf(run) };
}

export function surroundingsOf({ seed, depth, difficulty, daily, floor }: Run) {
  const level = daily
    ? generateDailyLevel(seed, depth, difficulty, daily.theme)
    : generateLevel(seed, depth, difficulty);
  setBarriers(level, floor);
  return {
    level,
    scaling: scalingAt(depth, difficulty, daily?.twist),
    trails: new Trails(level.ground),
    crowd: new Crowd(level.ground),
    lagCompensation: new LagCompensation(),
  };
}

/** Call when a gate or the secret room's wall has opened or closed. */
export function updateBarriers(world: World): void {
  setBarriers(world.level, world.run.floor);
  world.trails = new Trails(world.level.ground);
  world.trails.leadTo(livingHeroes(world));
}

export function newId({ run }: World): number {
  return run.nextId++;
}

export function isStanding({ health, isAway }: Hero): boolean {
  return health > 0 && !isAway;
}

export function livingHeroes({ run }: World): Hero[] {
  return run.heroes.filter(isStanding);
}

/** The other hero on the floor, standing or fallen. */
export function partnerOf({ run }: World, hero: Hero): Hero | undefined {
  return run.heroes.find((other) => other !== hero && !other.isAway);
}

/** The factor on monsters' health for the number of heroes on the floor. */
export function toughnessOf({ run }: World): number {
  return run.heroes.filter(({ isAway }) => !isAway).length > 1 ? TOUGHNESS_AGAINST_TWO : 1;
}

/** The fields that every event about a hero has. */
export function byHero({ run }: World, hero: Hero) {
  return { x: hero.x, y: hero.y, hero: run.heroes.indexOf(hero) };
}
