import { and, eq, getTableColumns, gt, isNotNull, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { listingOf } from '@/db/listing';
import { moveRows, reassignRows } from '@/db/move-rows';
import {
  autobattlerBoards as boards,
  autobattlerGames as games,
  autobattlerRatings as ratings,
  autobattlerSeats as seats,
  autobattlerTables as tables,
} from '@/db/schema/autobattler';
import type { DescribedFormat, GameData } from '@/lib/platform/game-data';
import { UNITS } from '../content/units';
import { type Plan, planSave } from '../plan-save';
import { teamOf } from '../planned-team';
import { autobattlerProgress } from './achievements';
import { describeDaily } from './daily';

/** A seat's row has up to 8 kB. */
const SEATS_PER_PAGE = 100;

const plan: DescribedFormat<Plan> = {
  ...planSave,
  describe: (state, language) =>
    teamOf(state)
      .map((kind) => UNITS[kind].name[language])
      .join(', '),
};

function removeRating(playerId: string) {
  return [ratings, boards].map((table) => db().delete(table).where(eq(table.playerId, playerId)));
}

export const autobattlerData: GameData = {
  name: 'autobattler',
  title: { en: 'Hex Cauldron', de: 'Hexenkessel' },
  runs: { describe: describeDaily },
  progress: autobattlerProgress,
  formatOf: (slot) => (slot === plan.slot ? plan : undefined),

  merge(merger) {
    const { guestId, accountId } = merger;
    // Where both have a seat, a bot takes the guest's. The revision makes a request that is under
    // way lose its race.
    const heir = sql`case when exists (select from ${seats} as kept
      where kept.table_id = seats.table_id and kept.player_id = ${accountId})
      then null else ${accountId}::uuid end`;
    return [
      reassignRows(games.playerId, merger),
      db()
        .update(seats)
        .set({ playerId: heir, revision: sql`${seats.revision} + 1` })
        .where(eq(seats.playerId, guestId)),
      // The account's rating stays, unless it has never begun a ranked game.
      db()
        .delete(ratings)
        .where(and(eq(ratings.playerId, accountId), eq(ratings.games, 0), isNull(ratings.gameId))),
      moveRows(ratings.playerId, merger),
      moveRows(boards.playerId, merger),
    ];
  },

  export(playerId) {
    // The state holds the key and the pool, which would give away every shop to come.
    const { state: _, ...fields } = getTableColumns(games);
    return {
      games: listingOf(games.playerId, playerId, [games.createdAt, games.id], { fields }),
      seats: listingOf(seats.playerId, playerId, [seats.tableId], { pageRows: SEATS_PER_PAGE }),
      ratings: listingOf(ratings.playerId, playerId, [ratings.playerId]),
      boards: listingOf(boards.playerId, playerId, [boards.round]),
    };
  },

  // No row holds a name, so deleting and renaming need nothing here. A shared game is the others'
  // too, so a reset only cuts the tie to it, and not while the player is still in.
  reset: (playerId) => [
    ...removeRating(playerId),
    db().delete(games).where(eq(games.playerId, playerId)),
    db()
      .update(seats)
      .set({ playerId: null })
      .where(and(eq(seats.playerId, playerId), isNotNull(seats.placement))),
  ],

  scores: {
    async list(playerId, language) {
      const rows = await db()
        .select()
        .from(ratings)
        .where(and(eq(ratings.playerId, playerId), gt(ratings.games, 0)));
      const name = { en: 'Ladder rating', de: 'Ranglistenwertung' }[language];
      return rows.map(({ points }) => ({ id: 'rating', name, value: points }));
    },
    remove: removeRating,
  },

  cleanUp: () => [
    db()
      .delete(tables)
      .where(
        sql`not exists (select from ${seats} where table_id = tables.id and player_id is not null)`,
      ),
  ],

  countLive: (since) =>
    sql`(${db().$count(games, and(isNull(games.placement), gt(games.updatedAt, since)))}
      + ${db().$count(tables, and(eq(tables.isFinished, false), gt(tables.updatedAt, since)))})`,
};
