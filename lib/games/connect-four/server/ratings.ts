import { and, eq, isNotNull, type Placeholder, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { games, ratings } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Rating } from '../contract';
import { otherTag, type Tag } from '../rules/board';
import type { Match, SeatRating } from '../rules/match';
import { hasRatableResult, numberRatedGame, OPPONENTS_FOR_RANK } from '../rules/rated';
import { guardDailyLimit } from './daily-limit';
import {
  afterGames,
  afterIdling,
  establishedUntil,
  isProvisional,
  NEWCOMER,
  type Skill,
} from './glicko';
import { isSeated, ofOwnSeat } from './seats';

export type RatingRow = Omit<
  typeof ratings.$inferSelect,
  'establishedUntil' | 'opponents' | 'isAccount'
>;

/** What starting or ending a rated game needs to know of its two players. */
export interface Stakes {
  readonly ratings: readonly RatingRow[];
  /** Their rated games with each other today. Read only for a game that is about to start. */
  readonly ratedToday: number;
}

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
export function rateMatch(before: Match | undefined, decided: Match, stakes: Stakes) {
  const isStarting = decided.terms.isRated && decided.startedAt !== null && !before?.startedAt;
  const match = isStarting ? numberRatedGame(decided, stakes.ratedToday) : decided;
  const { terms, seats, ending } = match;
  const isDue = hasRatableResult(match) && before?.state === 'Running';
  if (!terms.isRated || !(isStarting || isDue)) {
    return { match, writes: [] };
  }

  const now = Date.now();
  const rowOf = (tag: Tag) =>
    stakes.ratings.find(({ playerId }) => playerId === seats[tag]?.playerId);

  function rateSeat(tag: Tag): { shown: SeatRating; writes: Statement[] } {
    const { rating, isProvisional } = describeRating(rowOf(tag), now);
    const playerId = seats[tag]?.playerId;
    // A deleted player's rating is gone, so a game against them counts for nothing.
    if (!isDue || !playerId || !seats[otherTag(tag)]?.playerId) {
      return { shown: match.ratings?.[tag] ?? { rating, isProvisional, change: null }, writes: [] };
    }
    const opponent = skillAt(rowOf(otherTag(tag)), now);
    const score = ending?.winner ? Number(ending.winner === tag) : 0.5;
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
    writes: isStarting
      ? guardDailyLimit(match)
      : (isInOrder ? [first, second] : [second, first]).flatMap(({ writes }) => writes),
  };
}

/** Loses the race if another game has moved the rating since it was read. */
function writeRating(playerId: string, old: RatingRow | undefined, skill: Skill, now: number) {
  const row = {
    ...skill,
    games: (old?.games ?? 0) + 1,
    ratedAt: now,
    establishedUntil: establishedUntil(skill, now),
    ...standingOf(playerId),
  };
  if (!old) {
    return db()
      .insert(ratings)
      .values({ playerId, ...row });
  }
  const isUnchanged = and(eq(ratings.playerId, playerId), eq(ratings.games, old.games));
  return guarded(db().update(ratings).set(row).where(isUnchanged));
}

/** What the leaderboard asks for besides a rating. An opponent who is deleted later stays counted. */
function standingOf(playerId: string) {
  const opponentId = ofOwnSeat(playerId, games.secondPlayerId, games.firstPlayerId);
  const met = db()
    .selectDistinct({ opponentId })
    .from(games)
    .where(and(isSeated(playerId), isNotNull(games.firstRatingChange), isNotNull(opponentId)))
    .limit(OPPONENTS_FOR_RANK);
  const counted = sql`(select opponents from ${ratings} where player_id = ${playerId})`;
  return {
    opponents: sql`case when ${counted} >= ${OPPONENTS_FOR_RANK} then ${counted}
      else greatest(${counted}, (select count(*) from ${met} as met)) end`,
    isAccount: sql`exists (select from ${players} where id = ${playerId} and username is not null)`,
  };
}

/** After a guest has become an account, or has been merged into one. */
export function renewStanding(playerId: string): Statement {
  return db().update(ratings).set(standingOf(playerId)).where(eq(ratings.playerId, playerId));
}
