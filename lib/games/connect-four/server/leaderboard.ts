import { and, eq, gt, sql } from 'drizzle-orm';
import { games, ratings } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { readLeaderboard } from '@/lib/platform/leaderboards/read';
import type { Leaderboard } from '../contract';
import { UNTIMED_PLIES } from '../rules/clocks';
import { settleOverdue } from './overdue';
import { describeRating, selectRating } from './ratings';

const LISTED_PLAYERS = 100;

export async function rankPlayers(caller: Caller, onlyFriends: boolean): Promise<Leaderboard> {
  await settleOverdue(
    caller,
    and(eq(games.isRated, true), sql`cardinality(${games.moves}) >= ${UNTIMED_PLIES}`),
  );
  const now = Date.now();
  const { playerId, rating } = ratings;
  const board = {
    playerId,
    where: gt(ratings.establishedUntil, now),
    merit: rating,
    fields: { playerId, rating: sql<number>`floor(${rating} + 0.5)::int`, games: ratings.games },
    top: LISTED_PLAYERS,
  };
  const [{ entries, around, me }, [own]] = await Promise.all([
    readLeaderboard(caller, board, onlyFriends),
    selectRating(caller.playerId),
  ]);
  return { entries, around, me: { ...describeRating(own, now), rank: me?.rank ?? null } };
}
