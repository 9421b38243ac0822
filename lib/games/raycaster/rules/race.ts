import { max } from '@/lib/engine/math';
import type { Difficulty } from '../content/types';
import type { Body } from './state';

/** The map of a party's round. Level and variant also fix its random stream. */
export interface Race {
  readonly level: number;
  readonly variant: number;
  readonly difficulty: Difficulty;
  readonly enemies: number;
}

/** What a runner's page says of the present try. */
export interface RaceReport extends Body {
  readonly kills: number;
  readonly isFinished: boolean;
}

export interface Runner extends Body {
  /** In the best try. A death starts the map again. */
  readonly kills: number;
  /** Milliseconds from the start of the round to the exit, by the server's clock. */
  readonly time: number | null;
}

/** In minutes: at least five times what the bot needs. */
export function raceMinutes(level: number): number {
  return level < 4 ? 6 : 10;
}

export function advance(before: Runner | null, report: RaceReport, elapsed: number): Runner {
  if (before && before.time !== null) {
    return before;
  }
  const { x, y, direction, kills, isFinished } = report;
  const time = isFinished ? max(0, elapsed) : null;
  return { x, y, direction, kills: max(kills, before?.kills ?? 0), time };
}

/** The fastest first, and then those who did not get out, by their kills. */
export function compareRunners(a: Runner, b: Runner): number {
  if (a.time !== null && b.time !== null) {
    return a.time - b.time;
  }
  return Number(a.time === null) - Number(b.time === null) || b.kills - a.kills;
}
