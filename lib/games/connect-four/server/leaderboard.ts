import { and, eq, gt, gte, sql } from 'drizzle-orm';
import { games, ratings } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { readLeaderboard } from '@/lib/platform/leaderboards/read';
import type { Leaderboard } from '../contract';
import { UNTIMED_PLIES } from '../rules/clocks';
import { OPPONENTS_FOR_RANK } from '../rules/rated';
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
    where: and(
      sql`${ratings.isAccount}`,
      gt(ratings.establishedUntil, now),
      gte(ratings.opponents, OPPONENTS_FOR_RANK),
    ),
    merit: rating,
    fields: { playerId, rating: sql<number>`floor(${rating} + 0.5)::int`, games: ratings.games },
    top: LISTED_PLAYERS,
  };
  const [{ entries, around, me }, [own]] = await Promise.all([
    readLeaderboard(caller, board, onlyFriends),
    selectRating(caller.playerId),
  ]);
  const lacks = {
    account: (await caller.identify()).isGuest,
    opponents: Math.max(0, OPPONENTS_FOR_RANK - (own?.opponents ?? 0)),
  };
  return { entries, around, me: { ...describeRating(own, now), rank: me?.rank ?? null, lacks } };
}
