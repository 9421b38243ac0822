import { and, desc, eq, isNull, not, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import {
  autobattlerGames as games,
  autobattlerRatings as ratings,
  autobattlerSeats as seats,
  autobattlerTables as tables,
} from '@/db/schema/autobattler';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { isRemovedFrom } from '@/lib/platform/parties/load';
import { addresses } from '../addresses';
import { settleRanked } from './ladder';
import { autobattlerRounds } from './party-rounds';
import { settleOverdue } from './visits';

export const autobattlerHooks: GameHooks = {
  name: 'autobattler',

  // A party's table is continued by way of its party.
  findResumable: (playerId) => [
    db()
      .select({ href: sql`${games.id}`.mapWith(addresses.game), rank: games.updatedAt })
      .from(games)
      .where(and(eq(games.playerId, playerId), isNull(games.placement)))
      .orderBy(desc(games.updatedAt))
      .limit(1),
    db()
      .select({ href: sql`${tables.id}`.mapWith(addresses.game), rank: tables.updatedAt })
      .from(ratings)
      .innerJoin(tables, eq(tables.id, ratings.gameId))
      .where(eq(ratings.playerId, playerId)),
  ],

  rounds: autobattlerRounds,

  async settleOverdue(caller) {
    await Promise.all([settleOverdue(caller), settleRanked(caller)]);
  },

  async grantChannels(caller, channel) {
    const [[seat]] = await caller.read(
      db()
        .select({ seat: seats.seat })
        .from(seats)
        .innerJoin(tables, eq(tables.id, seats.tableId))
        .where(
          and(
            eq(seats.playerId, caller.playerId),
            eq(tables.channel, channel),
            not(isRemovedFrom(tables.roundId, caller.playerId)),
          ),
        ),
    );
    return seat && { events: ['subscribe'] };
  },
};
