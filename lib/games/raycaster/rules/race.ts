import { millisOf } from './outcome';
import type { RunSetup, RunState } from './run';
import type { Body } from './state';

/** A party's round. */
export interface Race extends RunSetup {
  readonly enemies: number;
}

export interface Runner extends Body {
  /** The most in one life. */
  readonly kills: number;
  /** In milliseconds of play, once out. */
  readonly time: number | null;
  /** Is out, has given up, or has used up the time. */
  readonly isDone: boolean;
}

/** In minutes: at least five times what the bot needs. */
export function raceMinutes(level: number): number {
  return level < 4 ? 6 : 10;
}

export function runnerOf({ world, kills, steps }: RunState, isDone: boolean): Runner {
  const { x, y, direction } = world.state.player;
  const time = world.state.outcome === 'won' ? millisOf(steps) : null;
  return { x, y, direction, kills, time, isDone };
}

/** The fastest first, and then those who did not get out, by their kills. */
export function compareRunners(a: Runner, b: Runner): number {
  if (a.time !== null && b.time !== null) {
    return a.time - b.time;
  }
  return Number(a.time === null) - Number(b.time === null) || b.kills - a.kills;
}
