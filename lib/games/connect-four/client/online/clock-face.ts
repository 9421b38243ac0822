import { clamp } from '@/lib/engine/math';
import { SECOND } from '@/lib/platform/time';
import type { PublicGame } from '../../contract';
import type { Tag } from '../../rules/board';
import { UNTIMED_PLIES } from '../../rules/clocks';
import { MAX_GRACE } from '../../rules/lag';
import type { TimeControl } from '../../rules/terms';

/** Below this, a clock shows tenths and a warning. */
export const LOW_TIME = 10 * SECOND;

export interface ClockFace {
  readonly leftMs: number;
  /** While the clock runs: when it reaches zero, on this device's clock. */
  readonly deadline: number | null;
}

export function clockOf(game: PublicGame, tag: Tag, clockOffsetMs: number): ClockFace | undefined {
  const { timeLeft, moveDeadline, currentTurn, ply, interrupted } = game;
  const leftMs = timeLeft?.[tag - 1];
  const isRunning =
    moveDeadline !== null && currentTurn === tag && ply >= UNTIMED_PLIES && !interrupted;
  return leftMs === undefined
    ? undefined
    : { leftMs, deadline: isRunning ? moveDeadline - clockOffsetMs : null };
}

/** Longer than any page waits before it asks the server to call time. */
const VERDICT_TIME = MAX_GRACE + 3 * SECOND;

/** Null for a clock that has run down without the server's word: an outage gives the time back. */
export function timeShown({ leftMs, deadline }: ClockFace, now: number, isOffline: boolean) {
  if (deadline === null) {
    return leftMs;
  }
  return now >= deadline + (isOffline ? 0 : VERDICT_TIME) ? null : clamp(deadline - now, 0, leftMs);
}

/** `2:05` */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `2+2`: minutes, and seconds added for each move. */
export function timeControlText({ initialSeconds, incrementSeconds }: TimeControl): string {
  const minutes =
    initialSeconds % 60 === 0 ? initialSeconds / 60 : minutesAndSeconds(initialSeconds * SECOND);
  return `${initialSeconds === 30 ? '½' : minutes}+${incrementSeconds}`;
}
