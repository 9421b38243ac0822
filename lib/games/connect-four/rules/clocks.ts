import { max } from '@/lib/engine/math';
import { fairStart, type Outage } from '@/lib/engine/outages';
import { otherTag, type Tag, turnOf } from './board';
import type { Match, Seat } from './match';
import type { TimeControl } from './terms';

/** Milliseconds for each player's first disc in a paired game. Missing it calls the game off. */
export const FIRST_MOVE_TIME = 30_000;

/** The clocks stand still until both have played a disc, and so have shown that they are here. */
export const UNTIMED_PLIES = 2;

/** Milliseconds, as they stood when the current turn began. */
export type TimeLeft = Readonly<Record<Tag, number>>;

export function startingTime(control: TimeControl | null): TimeLeft | null {
  return control && { 1: control.initialSeconds * 1000, 2: control.initialSeconds * 1000 };
}

/** When the side to move runs out of time; null while nothing is counting. */
export function moveDeadline({ state, board, terms, timeLeft, turnStartedAt }: Match) {
  if (state !== 'Running' || !timeLeft || turnStartedAt === null) {
    return null;
  }
  if (board.moves.length >= UNTIMED_PLIES) {
    return turnStartedAt + timeLeft[turnOf(board)];
  }
  return terms.isPaired ? turnStartedAt + FIRST_MOVE_TIME : null;
}

/** The clocks at `now`, with `bonus` milliseconds for the side to move if its clock is running. */
export function timeLeftAt(match: Match, now: number, bonus = 0): TimeLeft | null {
  const deadline = moveDeadline(match);
  if (deadline === null || !match.timeLeft || match.board.moves.length < UNTIMED_PLIES) {
    return match.timeLeft;
  }
  return { ...match.timeLeft, [turnOf(match.board)]: max(0, deadline - now) + bonus };
}

/**
 * Who wins if the deadline passes. Nobody does if it was that of a first move, or if the player to
 * move has not been back since an outage.
 */
export function winnerOnTime({ board, seats }: Match): Tag | null {
  const mover = turnOf(board);
  const isFair = board.moves.length >= UNTIMED_PLIES && seats[mover]?.status === 'arrived';
  return isFair ? otherTag(mover) : null;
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
  const away = (seat: Seat | null) => seat && ({ ...seat, status: 'joined' } as const);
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
