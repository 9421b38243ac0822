import { and, eq, gte, isNotNull, lt, or, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import {
  autobattlerGames as games,
  autobattlerRatings as ratings,
  autobattlerTables as tables,
} from '@/db/schema/autobattler';
import type { Caller } from '@/lib/platform/api/caller';
import { isSelfOrFriend } from '@/lib/platform/friends/friends-of';
import { readLeaderboard } from '@/lib/platform/leaderboards/read';
import { DAY, MINUTE } from '@/lib/platform/time';
import { IDLE_DAYS, PLACEMENT_GAMES, tierOf } from '../content/ladder';
import { gameRefusals } from '../contract';
import type { Standing } from '../ladder-contract';
import { FIRST_RATING, pointsOf } from './ratings';
import { settleUnattended } from './visits';

/** A table with anybody at it takes a step far sooner. */
const DESERTED = 2 * MINUTE;
const GAMES_PER_READ = 2;

export async function readStanding(caller: Caller): Promise<Standing> {
  await settleRanked(caller);
  const [own] = await db().select().from(ratings).where(eq(ratings.playerId, caller.playerId));
  const rating = own?.points ?? pointsOf(FIRST_RATING);
  return { rating, tier: tierOf(rating), games: own?.games ?? 0, game_id: own?.gameId ?? null };
}

export async function rankPlayers(caller: Caller, isAmongFriends: boolean) {
  await settleAbandoned(
    caller,
    isAmongFriends ? isSelfOrFriend(ratings.playerId, caller.playerId) : undefined,
  );
  const board = {
    playerId: ratings.playerId,
    where: gte(ratings.games, PLACEMENT_GAMES),
    merit: ratings.points,
    fields: { rating: ratings.points, games: ratings.games },
  };
  return readLeaderboard(caller, board, isAmongFriends);
}

/** Places the caller in a ranked game that they have abandoned. */
export function settleRanked(caller: Caller): Promise<void> {
  return settleAbandoned(caller, eq(ratings.playerId, caller.playerId));
}

async function settleAbandoned(caller: Caller, whose: SQL | undefined): Promise<void> {
  const now = Date.now();
  const isOverdue = or(
    lt(games.updatedAt, now - IDLE_DAYS * DAY),
    lt(tables.updatedAt, now - DESERTED),
  );
  const [overdue] = await caller.read(
    db()
      .select({ id: sql<string>`${ratings.gameId}`, playerId: ratings.playerId })
      .from(ratings)
      .leftJoin(games, eq(games.id, ratings.gameId))
      .leftJoin(tables, eq(tables.id, ratings.gameId))
      .where(and(isNotNull(ratings.gameId), whose, isOverdue))
      .limit(GAMES_PER_READ),
  );
  for (const { id, playerId } of overdue) {
    if ((await settleUnattended(caller, id, playerId)) === gameRefusals.unreadable_game) {
      // It can be neither played nor given up, and would keep the player off the ladder for good.
      await db()
        .update(ratings)
        .set({ gameId: null })
        .where(and(eq(ratings.playerId, playerId), eq(ratings.gameId, id)));
    }
  }
}
