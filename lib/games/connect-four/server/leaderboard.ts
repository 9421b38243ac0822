import { and, asc, eq, gt, lte, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { ratings } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { isInCircle } from '@/lib/platform/friends/circle';
import type { Leaderboard } from '../contract';
import { describeRating, selectRating } from './ratings';

const LISTED_PLAYERS = 100;

export async function rankPlayers(caller: Caller, onlyFriends: boolean): Promise<Leaderboard> {
  const { playerId } = caller;
  const now = Date.now();
  const ranked = db()
    .select({
      rank: sql<number>`(row_number() over (order by ${ratings.rating} desc, ${ratings.ratedAt}))::int`.as(
        'rank',
      ),
      playerId: ratings.playerId,
      name: players.name,
      rating: ratings.rating,
      games: ratings.games,
    })
    .from(ratings)
    .innerJoin(players, eq(players.id, ratings.playerId))
    .where(
      and(
        gt(ratings.establishedUntil, now),
        onlyFriends ? isInCircle(ratings.playerId, playerId) : undefined,
      ),
    )
    .as('ranked');
  const [[own], rows] = await caller.read(
    selectRating(playerId),
    db()
      .select()
      .from(ranked)
      .where(or(lte(ranked.rank, LISTED_PLAYERS), eq(ranked.playerId, playerId)))
      .orderBy(asc(ranked.rank)),
  );
  const rank = rows.find((row) => row.playerId === playerId)?.rank ?? null;
  return {
    entries: rows
      .slice(0, LISTED_PLAYERS)
      .map((row) => ({ ...row, rating: Math.round(row.rating) })),
    me: { ...describeRating(own, now), rank },
  };
}
