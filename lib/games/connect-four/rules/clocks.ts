import { max } from '@/lib/engine/math';
import { fairStart, type Outage } from '@/lib/engine/outages';
import { otherTag, type Tag, turnOf } from './board';
import type { Match, Seat } from './match';
import type { TimeControl } from './terms';

/** Milliseconds for each player's first disc in a paired game. Missing it calls the game off. */
export const FIRST_MOVE_TIME = 30_000;

/** The clocks stand still until both have played a disc, and so have shown that they are here. */
export const UNTIMED_PLIES = 2;

/** Milliseconds for each player's first disc after an outage, unless their clock shows more. */
export const RETURN_TIME = 60_000;

/** Milliseconds, as they stood when the current turn began. */
export type TimeLeft = Readonly<Record<Tag, number>>;

export function startingTime(control: TimeControl | null): TimeLeft | null {
  return control && { 1: control.initialSeconds * 1000, 2: control.initialSeconds * 1000 };
}

/**
 * Whether the side to move has played no disc since an outage. A page that comes back by itself
 * proves nothing about its player, so only a disc starts their clock again.
 */
export function isInterrupted({ state, seats, board }: Match): boolean {
  return state === 'Running' && seats[turnOf(board)]?.status === 'interrupted';
}

/** When the side to move runs out of time; null while nothing is counting. */
export function moveDeadline(match: Match) {
  const { state, board, terms, timeLeft, turnStartedAt } = match;
  if (state !== 'Running' || !timeLeft || turnStartedAt === null) {
    return null;
  }
  if (board.moves.length >= UNTIMED_PLIES) {
    return turnStartedAt + max(timeLeft[turnOf(board)], isInterrupted(match) ? RETURN_TIME : 0);
  }
  return terms.isPaired ? turnStartedAt + FIRST_MOVE_TIME : null;
}

function isClockRunning(match: Match): boolean {
  return match.board.moves.length >= UNTIMED_PLIES && !isInterrupted(match);
}

/** The clocks at `now`, with `bonus` milliseconds for the side to move if its clock is running. */
export function timeLeftAt(match: Match, now: number, bonus = 0): TimeLeft | null {
  const deadline = moveDeadline(match);
  if (deadline === null || !match.timeLeft || !isClockRunning(match)) {
    return match.timeLeft;
  }
  return { ...match.timeLeft, [turnOf(match.board)]: max(0, deadline - now) + bonus };
}

/** Who wins if the deadline passes. Nobody does after an outage, or outside a round before a first disc. */
export function winnerOnTime(match: Match): Tag | null {
  const counts = match.roundId ? !isInterrupted(match) : isClockRunning(match);
  return counts ? otherTag(turnOf(match.board)) : null;
}

/** An outage costs nobody their time: a turn that it fell into begins again after it. */
export function forgiveOutages(match: Match, outages: readonly Outage[]): Match {
  const { turnStartedAt: start, expiresAt, seats } = match;
  if (match.state !== 'Running' || start === null) {
    return match;
  }
  const deadline = moveDeadline(match);
  const turnStartedAt = fairStart(start, (deadline ?? expiresAt) - start, outages);
  if (turnStartedAt === start) {
    return match;
  }
  // Either player may have given up waiting, so each must show again that they are here.
  const away = (seat: Seat | null) => seat && ({ ...seat, status: 'interrupted' } as const);
  return {
    ...match,
    turnStartedAt,
    expiresAt: expiresAt + (turnStartedAt - start),
    seats: deadline === null ? seats : { 1: away(seats[1]), 2: away(seats[2]) },
  };
}

/** Whether an outage now could decide the game. */
export function isAgainstTime({ state, timeLeft, absence }: Match): boolean {
  return state === 'Running' && (timeLeft !== null || absence !== null);
}
