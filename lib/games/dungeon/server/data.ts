import { and, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { listingOf } from '@/db/listing';
import { reassignRows } from '@/db/move-rows';
import { rooms } from '@/db/schema/dungeon';
import type { GameData } from '@/lib/platform/game-data';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { resultText } from '../result-text';
import { dungeonProgress } from './achievements';
import { formatOf } from './saves';
import { passOnRooms } from './succession';

export const dungeonData: GameData = {
  name: 'dungeon',
  title: { en: 'Soulcellar', de: 'Seelenkeller' },
  progress: dungeonProgress,
  formatOf,
  runs: {
    describe: (outcome, language) =>
      resultText(outcome, language, (place) => ({ de, en })[language].daily.reached[place]),
  },

  merge: (merger) => [
    reassignRows(rooms.hostId, merger),
    reassignRows(rooms.guestId, merger),
    // In a room that the two shared, the second seat is free again.
    db()
      .update(rooms)
      .set({ guestId: null })
      .where(and(eq(rooms.hostId, merger.accountId), eq(rooms.guestId, merger.accountId))),
  ],

  export(playerId) {
    const { id, difficulty, pvp, depth, playedAt } = rooms;
    const role = sql`case when ${rooms.hostId} = ${playerId} then 'host' else 'guest' end`;
    const fields = { id, role, difficulty, pvp, depth, playedAt };
    return {
      rooms: [rooms.hostId, rooms.guestId].map((seat) =>
        listingOf(seat, playerId, [id], { fields }),
      ),
    };
  },

  keepShared: passOnRooms,

  reset: (playerId) => [
    db().delete(rooms).where(eq(rooms.hostId, playerId)),
    db().update(rooms).set({ guestId: null }).where(eq(rooms.guestId, playerId)),
  ],

  countLive: (since) =>
    db().$count(rooms, and(isNotNull(rooms.guestId), gt(rooms.playedAt, since))),
};
