import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { autobattlerGames as games } from '@/db/schema/autobattler';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { addresses } from '../addresses';

export const autobattlerHooks: GameHooks = {
  name: 'autobattler',

  findResumable: (playerId) => [
    db()
      .select({ href: sql`${games.id}`.mapWith(addresses.game), rank: games.updatedAt })
      .from(games)
      .where(and(eq(games.playerId, playerId), isNull(games.placement)))
      .orderBy(desc(games.updatedAt))
      .limit(1),
  ],
};
