import {
  and,
  eq,
  getTableColumns,
  gt,
  inArray,
  isNotNull,
  isNull,
  lt,
  notExists,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { db } from '@/db/client';
import { listingOf } from '@/db/listing';
import { type Merger, moveRows, reassignRows } from '@/db/move-rows';
import {
  chatMessages,
  entries,
  games,
  ratings,
  seeks,
  tournaments,
} from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { GameData } from '@/lib/platform/game-data';
import { DAY } from '@/lib/platform/time';
import { NO_NAME } from '../no-name';
import { connectFourProgress } from './achievements';
import { describeDaily } from './daily';
import { figures } from './figures';
import { renewStanding } from './ratings';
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

/** Where both have played the same tournament, the better place stays, or else the account's entry. */
function mergeEntries(merger: Merger) {
  const isWorse = sql`${entries.place} > (select place from ${entries} as other
    where other.player_id = ${merger.guestId} and other.tournament_id = ${entries.tournamentId})`;
  return [
    db()
      .delete(entries)
      .where(and(eq(entries.playerId, merger.accountId), isWorse)),
    moveRows(entries.playerId, merger),
  ];
}

/** Searches only the player's own tournaments, since the column has no index. */
function forgetOpponent(playerId: string) {
  const own = db()
    .select({ id: entries.tournamentId })
    .from(entries)
    .where(eq(entries.playerId, playerId));
  return db()
    .update(entries)
    .set({ lastOpponentId: null })
    .where(and(inArray(entries.tournamentId, own), eq(entries.lastOpponentId, playerId)));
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
    // So it is in a round or tournament in which the account has a board of its own.
    const eventId = sql`coalesce(${games.roundId}, ${games.tournamentId})`;
    const ownEvents = db().select({ id: eventId }).from(games).where(isSeated(accountId));
    const isSecondSeat = or(
      isSeated(accountId),
      and(eq(games.state, 'Running'), inArray(eventId, ownEvents)),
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
      renewStanding(accountId),
      moveRows(seeks.playerId, merger),
      ...mergeEntries(merger),
      reassignRows(tournaments.creatorId, merger),
      reassignRows(chatMessages.playerId, merger),
    ];
  },

  signUp: (playerId) => [renewStanding(playerId)],

  export(playerId) {
    const { lastOpponentId: _opponent, ...entry } = getTableColumns(entries);
    const { firstPlayerId: _first, secondPlayerId: _second, ...shown } = getTableColumns(games);
    const fields = { ...shown, you: ownTag(playerId) };
    return {
      games: [games.firstPlayerId, games.secondPlayerId].map((seat) =>
        listingOf(seat, playerId, [games.createdAt, games.id], { fields }),
      ),
      rating: listingOf(ratings.playerId, playerId, [ratings.playerId]),
      search: listingOf(seeks.playerId, playerId, [seeks.playerId]),
      tournaments: listingOf(tournaments.creatorId, playerId, [tournaments.id]),
      tournamentEntries: listingOf(entries.playerId, playerId, [entries.tournamentId], {
        fields: entry,
      }),
      chat: listingOf(chatMessages.playerId, playerId, [chatMessages.id]),
    };
  },

  erase: (playerId) => [
    db()
      .delete(games)
      .where(and(isSeated(playerId), eq(games.state, 'Lobby'), isNull(games.previousId))),
    ...renameSeats([playerId], NO_NAME),
    db().delete(chatMessages).where(eq(chatMessages.playerId, playerId)),
    forgetOpponent(playerId),
    db()
      .delete(tournaments)
      .where(and(eq(tournaments.creatorId, playerId), gt(tournaments.startsAt, Date.now()))),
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
    db().delete(entries).where(eq(entries.playerId, playerId)),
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
    db()
      .delete(tournaments)
      .where(
        and(
          lt(tournaments.endsAt, now - DAY),
          notExists(db().select().from(entries).where(eq(entries.tournamentId, tournaments.id))),
        ),
      ),
  ],

  countLive: (since) =>
    db().$count(games, and(eq(games.state, 'Running'), gt(games.turnStartedAt, since))),
};
