import { max, min } from '@/lib/engine/math';
import { fairStart, type Outage } from '@/lib/engine/outages';
import { otherTag, type Tag, turnOf } from './board';
import { MAX_GRACE, refundLag } from './lag';
import type { Match, Seat } from './match';
import type { TimeControl } from './terms';

/** Milliseconds for each player's first disc in a paired game. Missing it calls the game off. */
export const FIRST_MOVE_TIME = 30_000;

/** The clocks stand still until both have played a disc, and so have shown that they are here. */
export const UNTIMED_PLIES = 2;

/** Milliseconds for each player's first disc after an outage, unless their clock shows more. */
export const RETURN_TIME = 60_000;

export const DAY = 24 * 60 * 60 * 1000;

/** With days per move, an outage matters only in the last this many milliseconds of a turn. */
const LAST_STRETCH = DAY / 2;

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
  if (state !== 'Running' || turnStartedAt === null) {
    return null;
  }
  if (!timeLeft) {
    return terms.daysPerMove && turnStartedAt + terms.daysPerMove * DAY;
  }
  if (board.moves.length >= UNTIMED_PLIES) {
    return turnStartedAt + max(timeLeft[turnOf(board)], isInterrupted(match) ? RETURN_TIME : 0);
  }
  return terms.isPaired ? turnStartedAt + FIRST_MOVE_TIME : null;
}

/** When the game ends on time: after the deadline, if a move may still be on its way. */
export function flagTime(match: Match): number | null {
  const deadline = moveDeadline(match);
  const quota = isClockRunning(match) ? match.lagQuota[turnOf(match.board)] : null;
  return deadline && deadline + min(quota ?? 0, MAX_GRACE);
}

function isClockRunning(match: Match): boolean {
  return match.board.moves.length >= UNTIMED_PLIES && !isInterrupted(match);
}

export function timeLeftAt(match: Match, now: number): TimeLeft | null {
  const deadline = moveDeadline(match);
  if (deadline === null || !match.timeLeft || !isClockRunning(match)) {
    return match.timeLeft;
  }
  return { ...match.timeLeft, [turnOf(match.board)]: max(0, deadline - now) };
}

/** The clocks after a move that arrives at `now`, or null if it is too late even without its lag. */
export function pressClock(
  match: Match,
  now: number,
  thinkMs: number | undefined,
): Pick<Match, 'timeLeft' | 'lagQuota'> | null {
  const { timeLeft, lagQuota, terms, turnStartedAt } = match;
  const tag = turnOf(match.board);
  if (!timeLeft || !terms.timeControl || turnStartedAt === null) {
    return { timeLeft, lagQuota };
  }
  const isRunning = isClockRunning(match);
  const elapsed = now - turnStartedAt;
  const { refund, quota } =
    thinkMs === undefined
      ? { refund: 0, quota: lagQuota[tag] }
      : refundLag(terms.timeControl, lagQuota[tag], isRunning ? elapsed - thinkMs : 0);
  const left = timeLeft[tag] - elapsed + refund;
  if (isRunning && left <= 0) {
    return null;
  }
  return {
    timeLeft: isRunning
      ? { ...timeLeft, [tag]: left + terms.timeControl.incrementSeconds * 1000 }
      : timeLeft,
    lagQuota: { ...lagQuota, [tag]: quota },
  };
}

/** Part of a round or a tournament, where others wait for the result and decide what follows. */
export function isInEvent({ roundId, tournamentId }: Match): boolean {
  return roundId !== null || tournamentId !== null;
}

/** Who wins if the deadline passes. Nobody does after an outage, or outside an event before a first disc. */
export function winnerOnTime(match: Match): Tag | null {
  const counts = isInEvent(match) ? !isInterrupted(match) : isClockRunning(match);
  return counts ? otherTag(turnOf(match.board)) : null;
}

/** An outage costs nobody their time: a turn that it fell into begins again after it. */
export function forgiveOutages(match: Match, outages: readonly Outage[]): Match {
  const { turnStartedAt: start, expiresAt, seats } = match;
  if (match.state !== 'Running' || start === null) {
    return match;
  }
  const deadline = moveDeadline(match);
  const end = deadline ?? expiresAt;
  const from = match.terms.daysPerMove ? end - LAST_STRETCH : start;
  const turnStartedAt = start + fairStart(from, end - from, outages) - from;
  if (turnStartedAt === start) {
    return match;
  }
  // Either player may have given up waiting, so each must show again that they are here.
  const away = (seat: Seat | null) => seat && ({ ...seat, status: 'interrupted' } as const);
  return {
    ...match,
    turnStartedAt,
    expiresAt: expiresAt + (turnStartedAt - start),
    seats:
      deadline === null || match.terms.daysPerMove
        ? seats
        : { 1: away(seats[1]), 2: away(seats[2]) },
  };
}

/** Whether an outage now could decide the game. */
export function isAgainstTime({ state, timeLeft, terms, absence }: Match): boolean {
  return state === 'Running' && (timeLeft ?? terms.daysPerMove ?? absence) !== null;
}
