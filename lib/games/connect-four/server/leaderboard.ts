import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games, ratings } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { isSelfOrFriend } from '@/lib/platform/friends/friends-of';
import type { Leaderboard } from '../contract';
import { UNTIMED_PLIES } from '../rules/clocks';
import { settleOverdue } from './overdue';
import { describeRating, selectRating } from './ratings';

const LISTED_PLAYERS = 100;

export async function rankPlayers(caller: Caller, onlyFriends: boolean): Promise<Leaderboard> {
  const { playerId } = caller;
  await settleOverdue(
    caller,
    and(eq(games.isRated, true), sql`cardinality(${games.moves}) >= ${UNTIMED_PLIES}`),
  );
  const now = Date.now();
  const isRanked = and(
    gt(ratings.establishedUntil, now),
    onlyFriends ? isSelfOrFriend(ratings.playerId, playerId) : undefined,
  );
  const ownRating = sql`(select own.rating from ${ratings} as own where own.player_id = ${playerId})`;
  const [[own], [ahead], top] = await caller.read(
    selectRating(playerId),
    db()
      .select({ count: sql<number>`count(*)::int` })
      .from(ratings)
      .where(and(isRanked, gt(ratings.rating, ownRating))),
    db()
      .select({
        playerId: ratings.playerId,
        name: players.name,
        rating: ratings.rating,
        games: ratings.games,
      })
      .from(ratings)
      .innerJoin(players, eq(players.id, ratings.playerId))
      .where(isRanked)
      .orderBy(desc(ratings.rating))
      .limit(LISTED_PLAYERS),
  );

  const isEstablished = own !== undefined && own.establishedUntil > now;
  return {
    entries: top.map((row) => {
      const rank = 1 + top.findIndex(({ rating }) => rating === row.rating);
      return { rank, ...row, rating: Math.round(row.rating) };
    }),
    me: { ...describeRating(own, now), rank: isEstablished ? 1 + (ahead?.count ?? 0) : null },
  };
}
