import { and, eq, getTableColumns, gt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import type { GameData } from '@/lib/platform/game-data';
import { connectFourProgress, isSeated } from './achievements';

/** Makes a request that has read the game lose its race. */
const touched = { revision: sql`${games.revision} + 1` };

export const connectFourData: GameData = {
  name: 'connect-four',
  title: { en: 'Connect Four', de: 'Vier gewinnt' },
  progress: connectFourProgress,

  merge({ guestId, accountId }) {
    // In a game between the two, the guest's seat is left as that of a deleted player.
    const heir = sql`case when ${isSeated(accountId)} then null else ${accountId}::uuid end`;
    return [
      db()
        .update(games)
        .set({ firstPlayerId: heir, ...touched })
        .where(eq(games.firstPlayerId, guestId)),
      db()
        .update(games)
        .set({ secondPlayerId: heir, ...touched })
        .where(eq(games.secondPlayerId, guestId)),
    ];
  },

  export(playerId) {
    const { firstPlayerId, secondPlayerId: _, ...shown } = getTableColumns(games);
    const you = sql`case when ${firstPlayerId} = ${playerId} then 1 else 2 end`;
    return {
      games: db()
        .select({ ...shown, you })
        .from(games)
        .where(isSeated(playerId)),
    };
  },

  erase: (playerId) => [
    db()
      .update(games)
      .set({ firstName: '?', ...touched })
      .where(eq(games.firstPlayerId, playerId)),
    db()
      .update(games)
      .set({ secondName: '?', ...touched })
      .where(eq(games.secondPlayerId, playerId)),
  ],

  // Finished games are the opponents' history too, so only the player's tie to them is cut.
  reset: (playerId) => [
    db()
      .update(games)
      .set({ firstPlayerId: null, ...touched })
      .where(and(eq(games.firstPlayerId, playerId), eq(games.state, 'Ended'))),
    db()
      .update(games)
      .set({ secondPlayerId: null, ...touched })
      .where(and(eq(games.secondPlayerId, playerId), eq(games.state, 'Ended'))),
  ],

  countLive: (since) =>
    db().$count(games, and(eq(games.state, 'Running'), gt(games.startedAt, since))),
};
