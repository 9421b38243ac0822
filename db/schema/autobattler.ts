import { sql } from 'drizzle-orm';
import {
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  pgSchema,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference, players } from './players';

export const autobattler = pgSchema('autobattler');

const difficulty = () => text({ enum: ['easy', 'medium', 'hard', 'expert'] }).notNull();

/** Solo games. */
export const autobattlerGames = autobattler.table(
  'games',
  {
    /** Eight hex digits. */
    id: text().primaryKey(),
    playerId: playerReference().notNull(),
    /** Guards every write. */
    version: integer().notNull(),
    difficulty: difficulty(),
    /** The whole game, seed and pool included, with its format version. It is never searched. */
    state: json().notNull(),
    /** What lists and figures need without reading the state, and whether autoplay took part. */
    summary: json().notNull(),
    /** Null until decided. */
    placement: smallint(),
    createdAt: epochMillis().notNull(),
    updatedAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.playerId, table.createdAt)],
);

/** Games of several people. Each person's part is a row of `seats`, so that all can write at once. */
export const autobattlerTables = autobattler.table('tables', {
  /** Eight hex digits, which no solo game has. */
  id: text().primaryKey(),
  /** Names the real-time channel, and begins with `id`. */
  channel: uuid().notNull(),
  /** The party's round. Null for a ranked table. */
  roundId: uuid(),
  difficulty: difficulty(),
  /** Guards the steps that change the whole table. */
  revision: integer().notNull(),
  /** All but the pool and the people's seats, with its format version. */
  state: json().notNull(),
  /** The free copies of each unit. An action adds its difference, and so loses no race to another. */
  pool: smallint().array().notNull(),
  isFinished: boolean().notNull(),
  createdAt: epochMillis().notNull(),
  /** Of the last step. */
  updatedAt: epochMillis().notNull(),
});

export const autobattlerSeats = autobattler.table(
  'seats',
  {
    tableId: text()
      .notNull()
      .references(() => autobattlerTables.id, { onDelete: 'cascade' }),
    seat: smallint().notNull(),
    /** Null once the player is deleted, or merged into another at this table. A bot plays on. */
    playerId: uuid().references(() => players.id, { onDelete: 'set null' }),
    /** Rises with the player's own actions. */
    version: integer().notNull(),
    /** Guards every write but that of `seenAt`. */
    revision: integer().notNull(),
    state: json().notNull(),
    /** Apart from the state, since the others' actions have no use for it. */
    lastFight: json(),
    /** As in `games`, as of the table's last step. */
    summary: json().notNull(),
    difficulty: difficulty(),
    placement: smallint(),
    /** The player's last request, to within a few seconds. */
    seenAt: epochMillis().notNull(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tableId, table.seat] }),
    uniqueIndex().on(table.playerId, table.tableId),
  ],
);

/** A player's place on the ladder, and in its queue. */
export const autobattlerRatings = autobattler.table(
  'ratings',
  {
    playerId: playerReference().primaryKey(),
    mu: doublePrecision().notNull(),
    sigma: doublePrecision().notNull(),
    /** What `mu` is shown as. */
    points: integer().notNull(),
    games: integer().notNull(),
    /** The ranked game or table that the player is in, until they are placed. */
    gameId: text(),
    /** When they joined quick pairing, and when they last asked for it. Null outside it. */
    seekingSince: epochMillis(),
    seekingAt: epochMillis(),
  },
  (table) => [
    index().on(table.points),
    index().on(table.seekingAt).where(sql`${table.seekingAt} is not null`),
    index().on(table.gameId).where(sql`${table.gameId} is not null`),
  ],
);

/** What each player last fielded in each round of a ranked game. */
export const autobattlerBoards = autobattler.table(
  'boards',
  {
    playerId: playerReference().notNull(),
    round: smallint().notNull(),
    /** The player's rating at the time. */
    points: integer().notNull(),
    lineup: json().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.round] }),
    index().on(table.round, table.points),
  ],
);
