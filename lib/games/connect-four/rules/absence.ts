import { otherTag, type Tag } from './board';
import { end, LIFETIME, type Match, type MatchRefusal, withSeat } from './match';

/** Milliseconds that an absent player has to come back. */
export const ABSENCE_COUNTDOWN = 60_000;

/**
 * Milliseconds after the deadline in which the claimant can collect the win. Coming later means
 * that they were gone too, or that the site was down, and neither should cost the opponent the game.
 */
export const COLLECTION_WINDOW = 30_000;

export interface Clock {
  readonly now: number;
  /** The end of the last known outage. A countdown that began before it was not a fair one. */
  readonly upSince: number;
}

/** What any request of a seated player does to a running game, before the request itself. */
export function attend(match: Match, tag: Tag, clock: Clock): Match {
  const seat = match.seats[tag];
  if (match.state !== 'Running' || !seat) {
    return match;
  }

  let next =
    seat.status === 'arrived' ? match : withSeat(match, tag, { ...seat, status: 'arrived' });
  // Renewed only at half-life, so that reading a game seldom writes.
  if (next.expiresAt - clock.now < LIFETIME / 2) {
    next = { ...next, expiresAt: clock.now + LIFETIME };
  }
  return settleAbsence(next, tag, clock);
}

function settleAbsence(match: Match, tag: Tag, { now, upSince }: Clock): Match {
  if (!match.absence) {
    return match;
  }
  const { claimant, deadline } = match.absence;
  const isOpponentBack = tag !== claimant;
  const wasInterrupted =
    upSince > deadline - ABSENCE_COUNTDOWN || now > deadline + COLLECTION_WINDOW;

  if (isOpponentBack || wasInterrupted) {
    return { ...match, absence: null };
  }
  return now >= deadline ? end(match, 'PlayerDisconnected', claimant, now) : match;
}

/** Starts the countdown. Claiming again leaves a running countdown as it is. */
export function claimAbsence(match: Match, tag: Tag, now: number): Match | MatchRefusal {
  if (match.state !== 'Running') {
    return 'not_running';
  }
  if (match.seats[otherTag(tag)]?.status !== 'arrived') {
    return 'opponent_not_arrived';
  }
  return match.absence
    ? match
    : { ...match, absence: { claimant: tag, deadline: now + ABSENCE_COUNTDOWN } };
}
