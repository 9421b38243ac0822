import { otherTag, type Tag } from './board';
import {
  type Entrant,
  join,
  leave,
  type Match,
  type MatchRefusal,
  openLobby,
  type Score,
} from './match';
import { isOverLimit } from './rated';

/** A finished game and, once a rematch has been offered, the game that follows it. */
export interface Pair {
  readonly last: Match;
  readonly next: Match | null;
}

/**
 * The player who had `tag` in the last game enters its replay code. The first of the two opens a
 * lobby with the id `nextId` and the tags swapped; the second starts it.
 */
export function joinRematch(
  { last, next }: Pair,
  tag: Tag,
  entrant: Entrant,
  nextId: string,
  now: number,
): Pair | MatchRefusal {
  if (isCalledOff(last) || (last.expiresAt <= now && last.rematch?.status !== 'started')) {
    return 'rematch_closed';
  }
  if (!next) {
    return {
      last: { ...last, rematch: { status: 'offered', by: tag, id: nextId } },
      next: openRematchLobby(last, tag, entrant, nextId, now),
    };
  }

  const joined = join(next, entrant, now);
  if (typeof joined === 'string') {
    return joined;
  }
  const hasStarted = next.state === 'Lobby' && joined.state === 'Running';
  return {
    last: hasStarted
      ? { ...last, rematch: { status: 'started', by: otherTag(tag), id: next.id } }
      : last,
    // A player may have turned watching off while the offer stood.
    next:
      hasStarted && last.watchingOffBy
        ? { ...joined, watchingOffBy: otherTag(last.watchingOffBy) }
        : joined,
  };
}

/** Turns a rematch down, or takes one's own offer back. Either is final. */
export function declineRematch(pair: Pair, tag: Tag, now: number): Pair | MatchRefusal {
  const { last, next } = pair;
  if (isCalledOff(last)) {
    return pair;
  }
  if (!last.replayCode || last.rematch?.status === 'started') {
    return 'rematch_closed';
  }
  const status = last.rematch?.by === tag ? 'withdrawn' : 'declined';
  return {
    last: { ...last, rematch: { status, by: tag, id: null } },
    next: next && leave(next, otherTag(tag), now),
  };
}

interface RematchView {
  readonly rematch: Pick<NonNullable<Match['rematch']>, 'status'> | null;
  readonly rematchUntil: number | null;
  readonly serverTime: number;
}

/** Whether a rematch can still be offered or accepted. */
export function isRematchOpen({ rematch, rematchUntil, serverTime }: RematchView): boolean {
  return serverTime < (rematchUntil ?? 0) && (rematch === null || rematch.status === 'offered');
}

/** Ends the time for a rematch, and any offer with it, without saying who is the cause. */
export function closeRematch(pair: Pair, now: number): Pair {
  const { last, next } = pair;
  const rematchUntil = last.replayCode ? last.expiresAt : null;
  if (!isRematchOpen({ rematch: last.rematch, rematchUntil, serverTime: now })) {
    return pair;
  }
  return {
    last: { ...last, rematch: null, expiresAt: now },
    next: next && last.rematch && leave(next, otherTag(last.rematch.by), now),
  };
}

/** The score of the series, with this game's result once it has one. */
export function scoreOf({ earlierScore, ending }: Match): Score {
  const { wins, draws } = earlierScore ?? { wins: { 1: 0, 2: 0 }, draws: 0 };
  return {
    wins: ending?.winner ? { ...wins, [ending.winner]: wins[ending.winner] + 1 } : wins,
    draws: draws + Number(ending?.method === 'Draw'),
  };
}

function isCalledOff({ rematch }: Match): boolean {
  return rematch?.status === 'declined' || rematch?.status === 'withdrawn';
}

function openRematchLobby(last: Match, tag: Tag, entrant: Entrant, id: string, now: number): Match {
  const opponent = last.seats[otherTag(tag)];
  const mine = { ...entrant, status: 'joined' } as const;
  const theirs = opponent && ({ ...opponent, status: 'reserved' } as const);
  const { wins, draws } = scoreOf(last);
  const terms = { ...last.terms, isRated: last.terms.isRated || isOverLimit(last), isOpen: false };
  return {
    ...openLobby(id, last.board.size, null, entrant, now, terms),
    seats: tag === 1 ? { 1: theirs, 2: mine } : { 1: mine, 2: theirs },
    previousId: last.id,
    earlierScore: { wins: { 1: wins[2], 2: wins[1] }, draws },
    watchingOffBy: last.watchingOffBy && otherTag(last.watchingOffBy),
    // The offer lapses with the code that could accept it.
    expiresAt: last.expiresAt,
  };
}
