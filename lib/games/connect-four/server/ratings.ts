import { and, eq, type Placeholder, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { ratings } from '@/db/schema/connect-four';
import type { Rating } from '../contract';
import { otherTag, type Tag } from '../rules/board';
import { UNTIMED_PLIES } from '../rules/clocks';
import type { Match, SeatRating } from '../rules/match';
import {
  afterGames,
  afterIdling,
  establishedUntil,
  isProvisional,
  NEWCOMER,
  type Skill,
} from './glicko';

export type RatingRow = Omit<typeof ratings.$inferSelect, 'establishedUntil'>;

/**
 * A column for a query on the games: the ratings of both seats and of the caller, who may be about
 * to take one. Reading them with the game keeps the winning move at two round trips.
 */
export function ratingsAtStake(callerId: string | Placeholder) {
  return sql<RatingRow[]>`(
    select coalesce(json_agg(json_build_object(
      'playerId', stake.player_id, 'rating', stake.rating, 'deviation', stake.deviation,
      'volatility', stake.volatility, 'games', stake.games,
      'ratedAt', extract(epoch from stake.rated_at) * 1000)), '[]')
    from ${ratings} as stake
    where games.is_rated
      and stake.player_id in (games.first_player_id, games.second_player_id, ${callerId}))`;
}

export function selectRating(playerId: string) {
  return db().select().from(ratings).where(eq(ratings.playerId, playerId));
}

function skillAt(row: RatingRow | null | undefined, now: number): Skill {
  return row ? afterIdling(row, now - row.ratedAt) : NEWCOMER;
}

export function describeRating(row: RatingRow | null | undefined, now: number): Rating {
  const skill = skillAt(row, now);
  return {
    rating: Math.round(skill.rating),
    deviation: Math.round(skill.deviation),
    isProvisional: isProvisional(skill),
    games: row?.games ?? 0,
  };
}

/** Notes the ratings when a rated game starts, and moves them when it ends with a result. */
export function rateMatch(before: Match | undefined, match: Match, rows: readonly RatingRow[]) {
  const { terms, seats, board, startedAt, ending } = match;
  const isResult = ending !== null && (ending.winner !== null || ending.method === 'Draw');
  // As if it had been called off, which either player could have done.
  const wasLeftUnplayed =
    ending?.method === 'PlayerDisconnected' && board.moves.length < UNTIMED_PLIES;
  const isDue = isResult && !wasLeftUnplayed && before?.state === 'Running';
  if (!terms.isRated || startedAt === null || (match.ratings && !isDue)) {
    return { match, writes: [] };
  }

  const now = Date.now();
  const rowOf = (tag: Tag) => rows.find(({ playerId }) => playerId === seats[tag]?.playerId);

  function rateSeat(tag: Tag): { shown: SeatRating; writes: Statement[] } {
    const { rating, isProvisional } = describeRating(rowOf(tag), now);
    const playerId = seats[tag]?.playerId;
    // A deleted player's rating is gone, so a game against them counts for nothing.
    if (!isDue || !playerId || !seats[otherTag(tag)]?.playerId) {
      return { shown: match.ratings?.[tag] ?? { rating, isProvisional, change: null }, writes: [] };
    }
    const opponent = skillAt(rowOf(otherTag(tag)), now);
    const score = ending.winner === null ? 0.5 : Number(ending.winner === tag);
    const skill = afterGames(skillAt(rowOf(tag), now), [{ opponent, score }]);
    return {
      shown: { rating, isProvisional, change: Math.round(skill.rating) - rating },
      writes: [writeRating(playerId, rowOf(tag), skill, now)],
    };
  }

  const [first, second] = [rateSeat(1), rateSeat(2)];
  // In the order of the ids, so that two games of the same players cannot deadlock.
  const isInOrder = (seats[1]?.playerId ?? '') < (seats[2]?.playerId ?? '');
  return {
    match: { ...match, ratings: { 1: first.shown, 2: second.shown } },
    writes: (isInOrder ? [first, second] : [second, first]).flatMap(({ writes }) => writes),
  };
}

/** Loses the race if another game has moved the rating since it was read. */
function writeRating(playerId: string, old: RatingRow | undefined, skill: Skill, now: number) {
  const games = (old?.games ?? 0) + 1;
  const row = { ...skill, games, ratedAt: now, establishedUntil: establishedUntil(skill, now) };
  if (!old) {
    return db()
      .insert(ratings)
      .values({ playerId, ...row });
  }
  const isUnchanged = and(eq(ratings.playerId, playerId), eq(ratings.games, old.games));
  return guarded(db().update(ratings).set(row).where(isUnchanged));
}
