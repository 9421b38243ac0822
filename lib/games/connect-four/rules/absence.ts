import { fairStart, type Outage } from '@/lib/engine/outages';
import { otherTag, type Tag } from './board';
import { end, LIFETIME, type Match, type MatchRefusal, withSeat } from './match';

/** Milliseconds that an absent player has to come back. */
export const ABSENCE_COUNTDOWN = 60_000;

/**
 * Milliseconds after the deadline in which the claimant can collect the win. Coming later means
 * that they were gone too, or that the site was down, and neither should cost the opponent the game.
 */
export const COLLECTION_WINDOW = 30_000;

/** What any request of a seated player does to a running game, before the request itself. */
export function attend(match: Match, tag: Tag, now: number): Match {
  const seat = match.seats[tag];
  if (match.state !== 'Running' || !seat) {
    return match;
  }

  const isFirstLook = seat.status !== 'arrived' && seat.status !== 'interrupted';
  let next = isFirstLook ? withSeat(match, tag, { ...seat, status: 'arrived' }) : match;
  // Renewed only at half-life, so that reading a game seldom writes.
  if (next.expiresAt - now < LIFETIME / 2) {
    next = { ...next, expiresAt: now + LIFETIME };
  }
  return settleAbsence(next, tag, now);
}

function settleAbsence(match: Match, tag: Tag, now: number): Match {
  if (!match.absence) {
    return match;
  }
  const { claimant, deadline } = match.absence;
  const isOpponentBack = tag !== claimant;

  if (isOpponentBack || now > deadline + COLLECTION_WINDOW) {
    return { ...match, absence: null };
  }
  return now >= deadline ? end(match, 'PlayerDisconnected', claimant, now) : match;
}

/** A countdown that an outage fell into was not a fair one. */
export function voidInterruptedClaim(match: Match, outages: readonly Outage[]): Match {
  const start = match.absence && match.absence.deadline - ABSENCE_COUNTDOWN;
  const wasInterrupted = start !== null && fairStart(start, ABSENCE_COUNTDOWN, outages) !== start;
  return wasInterrupted ? { ...match, absence: null } : match;
}

/** Takes one's own claim back, even past its deadline. */
export function withdrawClaim(match: Match, tag: Tag): Match {
  return match.absence?.claimant === tag ? { ...match, absence: null } : match;
}

/** Starts the countdown. Claiming again leaves a running countdown as it is. */
export function claimAbsence(match: Match, tag: Tag, now: number): Match | MatchRefusal {
  if (match.state !== 'Running') {
    return 'not_running';
  }
  if (match.terms.daysPerMove) {
    return 'has_days_per_move';
  }
  if (match.seats[otherTag(tag)]?.status !== 'arrived') {
    return 'opponent_not_arrived';
  }
  return match.absence
    ? match
    : { ...match, absence: { claimant: tag, deadline: now + ABSENCE_COUNTDOWN } };
}
