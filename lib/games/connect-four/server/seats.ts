// Conditions and expressions on the games, from the view of one player.
import { and, eq, isNotNull, or, type SQLWrapper, sql } from 'drizzle-orm';
import { games } from '@/db/schema/connect-four';

export function isSeated(playerId: string) {
  return or(eq(games.firstPlayerId, playerId), eq(games.secondPlayerId, playerId));
}

/** Leaves out lobbies that were closed. */
export function hasFinished(playerId: string) {
  return and(isSeated(playerId), eq(games.state, 'Ended'), isNotNull(games.startedAt));
}

/** False for a game that was called off, or that both left. */
export function hasResult() {
  return or(isNotNull(games.winner), eq(games.endMethod, 'Draw'));
}

export function ofOwnSeat<T>(playerId: string, first: SQLWrapper, second: SQLWrapper) {
  return sql<T>`(case when ${games.firstPlayerId} = ${playerId} then ${first} else ${second} end)`;
}

export function ownTag(playerId: string) {
  return ofOwnSeat<1 | 2>(playerId, sql`1`, sql`2`);
}

/** Null for a game that was not rated. */
export function ratingAfter(playerId: string) {
  return ofOwnSeat<number>(
    playerId,
    sql`${games.firstRating} + ${games.firstRatingChange}`,
    sql`${games.secondRating} + ${games.secondRatingChange}`,
  );
}

export function isOwnTurn(playerId: string) {
  return sql<boolean>`(${games.state} = 'Running' and cardinality(${games.moves}) % 2 + 1 = ${ownTag(playerId)})`;
}
