import {
  and,
  eq,
  getTableColumns,
  gt,
  inArray,
  isNotNull,
  isNull,
  lt,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { db } from '@/db/client';
import { listingOf } from '@/db/listing';
import { moveRows, reassignRows } from '@/db/move-rows';
import { chatMessages, games, ratings, seeks } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { GameData } from '@/lib/platform/game-data';
import { NO_NAME } from '../no-name';
import { connectFourProgress } from './achievements';
import { describeDaily } from './daily';
import { figures } from './figures';
import { formatOf } from './saves';
import { isSeated, ownTag } from './seats';

/** Makes a request that has read the game lose its race. */
const touched = { revision: sql`${games.revision} + 1` };

const removeRating = (playerId: string) =>
  db().delete(ratings).where(eq(ratings.playerId, playerId));

function renameSeats(playerIds: readonly string[], name: string | SQL, only?: SQL) {
  return [
    db()
      .update(games)
      .set({ firstName: name, ...touched })
      .where(and(inArray(games.firstPlayerId, playerIds), only)),
    db()
      .update(games)
      .set({ secondName: name, ...touched })
      .where(and(inArray(games.secondPlayerId, playerIds), only)),
  ];
}

export const connectFourData: GameData = {
  name: 'connect-four',
  title: { en: 'Connect Four', de: 'Vier gewinnt' },
  runs: { describe: describeDaily },
  progress: connectFourProgress,
  formatOf,

  merge(merger) {
    const { guestId, accountId } = merger;
    // In a game between the two, the guest's seat is left as that of a deleted player.
    // So it is in a round in which the account has a board of its own.
    const ownRounds = db().select({ id: games.roundId }).from(games).where(isSeated(accountId));
    const isSecondSeat = or(
      isSeated(accountId),
      and(eq(games.state, 'Running'), inArray(games.roundId, ownRounds)),
    );
    const heir = sql`case when ${isSecondSeat} then null else ${accountId}::uuid end`;
    const accountName = sql`(select name from ${players} where id = ${accountId})`;
    return [
      // The party shows the account's name from now on, and its boards should agree.
      ...renameSeats(
        [guestId],
        accountName,
        and(eq(games.state, 'Running'), isNotNull(games.roundId)),
      ),
      ...renameSeats([guestId], NO_NAME, isSecondSeat),
      db()
        .update(games)
        .set({ firstPlayerId: heir, ...touched })
        .where(eq(games.firstPlayerId, guestId)),
      db()
        .update(games)
        .set({ secondPlayerId: heir, ...touched })
        .where(eq(games.secondPlayerId, guestId)),
      moveRows(ratings.playerId, merger),
      moveRows(seeks.playerId, merger),
      reassignRows(chatMessages.playerId, merger),
    ];
  },

  export(playerId) {
    const { firstPlayerId: _first, secondPlayerId: _second, ...shown } = getTableColumns(games);
    const fields = { ...shown, you: ownTag(playerId) };
    return {
      games: [games.firstPlayerId, games.secondPlayerId].map((seat) =>
        listingOf(seat, playerId, [games.createdAt, games.id], { fields }),
      ),
      rating: listingOf(ratings.playerId, playerId, [ratings.playerId]),
      search: listingOf(seeks.playerId, playerId, [seeks.playerId]),
      chat: listingOf(chatMessages.playerId, playerId, [chatMessages.id]),
    };
  },

  erase: (playerId) => [
    db()
      .delete(games)
      .where(and(isSeated(playerId), eq(games.state, 'Lobby'), isNull(games.previousId))),
    ...renameSeats([playerId], NO_NAME),
    db().delete(chatMessages).where(eq(chatMessages.playerId, playerId)),
  ],
  keepShared: async (playerIds) => renameSeats(playerIds, NO_NAME),
  rename: (playerId, name) => renameSeats([playerId], name),

  // Finished games are the opponents' history too, so only the player's tie to them is cut. The
  // name goes with it, since no later deletion could find it.
  reset: (playerId) => [
    ...renameSeats([playerId], NO_NAME, eq(games.state, 'Ended')),
    db()
      .update(games)
      .set({ firstPlayerId: null, ...touched })
      .where(and(eq(games.firstPlayerId, playerId), eq(games.state, 'Ended'))),
    db()
      .update(games)
      .set({ secondPlayerId: null, ...touched })
      .where(and(eq(games.secondPlayerId, playerId), eq(games.state, 'Ended'))),
    removeRating(playerId),
  ],

  scores: {
    async list(playerId, language) {
      const rows = await db().select().from(ratings).where(eq(ratings.playerId, playerId));
      const name = figures.rating.label[language];
      return rows.map(({ rating }) => ({ id: 'rating', name, value: Math.round(rating) }));
    },
    remove: (playerId) => [removeRating(playerId)],
  },

  // A rematch's lobby stays, since the finished game refers to it.
  cleanUp: (now) => [
    db()
      .delete(games)
      .where(and(isNull(games.startedAt), isNull(games.previousId), lt(games.expiresAt, now))),
    db()
      .delete(seeks)
      .where(and(isNull(seeks.gameId), lt(seeks.expiresAt, now))),
  ],

  countLive: (since) =>
    db().$count(games, and(eq(games.state, 'Running'), gt(games.turnStartedAt, since))),
};
