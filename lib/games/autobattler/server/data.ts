import { and, eq, getTableColumns, gt, isNull } from 'drizzle-orm';
import { db } from '@/db/client';
import { listingOf } from '@/db/listing';
import { reassignRows } from '@/db/move-rows';
import { autobattlerGames as games } from '@/db/schema/autobattler';
import type { GameData } from '@/lib/platform/game-data';
import { autobattlerProgress } from './achievements';

export const autobattlerData: GameData = {
  name: 'autobattler',
  title: { en: 'Hex Cauldron', de: 'Hexenkessel' },
  progress: autobattlerProgress,

  merge: (merger) => [reassignRows(games.playerId, merger)],

  export(playerId) {
    // The state holds the seed and the pool, which would give away every shop to come.
    const { state: _, ...fields } = getTableColumns(games);
    return { games: listingOf(games.playerId, playerId, [games.createdAt, games.id], { fields }) };
  },

  reset: (playerId) => [db().delete(games).where(eq(games.playerId, playerId))],

  countLive: (since) =>
    db().$count(games, and(isNull(games.placement), gt(games.updatedAt, since))),
};
