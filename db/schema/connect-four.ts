import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgSchema,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference, players } from './players';

export const connectFour = pgSchema('connect_four');

// A game is the opponent's history too, so it outlives a deleted player.
const seatPlayer = () => uuid().references(() => players.id, { onDelete: 'set null' });
const seatStatus = () => text({ enum: ['reserved', 'joined', 'arrived', 'interrupted'] });
const playerTag = () => smallint().$type<1 | 2>();
const otherGame = () => uuid().references((): AnyPgColumn => games.id, { onDelete: 'set null' });

/** One row per online game; `rules/match.ts` explains the fields. */
export const games = connectFour.table(
  'games',
  {
    id: uuid().primaryKey(),
    /** Guards every write. Unlike `version`, it also counts changes that players cannot see. */
    revision: integer().notNull(),
    version: integer().notNull(),
    state: text({ enum: ['Lobby', 'Running', 'Ended'] }).notNull(),
    width: smallint().notNull(),
    height: smallint().notNull(),
    moves: smallint().array().notNull(),
    firstPlayerId: seatPlayer(),
    firstName: text(),
    firstStatus: seatStatus(),
    secondPlayerId: seatPlayer(),
    secondName: text(),
    secondStatus: seatStatus(),
    isRated: boolean().notNull().default(false),
    isPublic: boolean().notNull().default(false),
    isPaired: boolean().notNull().default(false),
    initialSeconds: smallint(),
    incrementSeconds: smallint(),
    firstTimeLeft: integer(),
    secondTimeLeft: integer(),
    turnStartedAt: epochMillis(),
    drawOfferBy: playerTag(),
    drawOfferPly: smallint(),
    firstRating: smallint(),
    firstIsProvisional: boolean(),
    firstRatingChange: smallint(),
    secondRating: smallint(),
    secondIsProvisional: boolean(),
    secondRatingChange: smallint(),
    code: text(),
    absenceClaimant: playerTag(),
    absenceDeadline: epochMillis(),
    endMethod: text({ enum: ['Win', 'Draw', 'PlayerDisconnected', 'Resigned', 'Timeout'] }),
    winner: playerTag(),
    replayCode: text(),
    rematchStatus: text({ enum: ['offered', 'started', 'declined', 'withdrawn'] }),
    rematchBy: playerTag(),
    rematchId: otherGame(),
    previousId: otherGame(),
    /** The score of the series before this game. Null unless it is a rematch. */
    firstWins: integer(),
    secondWins: integer(),
    draws: integer(),
    watchingOffBy: playerTag(),
    /** The party's round that the game belongs to. The game outlives it. */
    roundId: uuid(),
    createdAt: epochMillis().notNull(),
    startedAt: epochMillis(),
    endedAt: epochMillis(),
    expiresAt: epochMillis().notNull(),
  },
  (table) => [
    index().on(table.firstPlayerId, table.createdAt),
    index().on(table.secondPlayerId, table.createdAt),
    index().on(table.previousId),
    index().on(table.rematchId),
    index('games_running_index').on(table.turnStartedAt).where(sql`${table.state} = 'Running'`),
    index('games_live_index')
      .on(table.startedAt)
      .where(sql`${table.isPublic} and ${table.state} = 'Running'`),
  ],
);

/** Glicko-2. A player has a row from their first rated game on. */
export const ratings = connectFour.table(
  'ratings',
  {
    playerId: playerReference().primaryKey(),
    rating: doublePrecision().notNull(),
    deviation: doublePrecision().notNull(),
    volatility: doublePrecision().notNull(),
    /** Also guards every write. */
    games: integer().notNull(),
    ratedAt: epochMillis().notNull(),
    /** When the deviation, which grows without play, makes the rating provisional; else 1970. */
    establishedUntil: epochMillis().notNull(),
  },
  (table) => [index().on(table.rating, table.establishedUntil)],
);

/** A player's search for an opponent. Once paired, it stays and points to the game. */
export const seeks = connectFour.table(
  'seeks',
  {
    playerId: playerReference().primaryKey(),
    /** Names the channel on which the player hears of the pairing. */
    id: uuid().notNull().unique(),
    pool: text({ enum: ['bullet', 'blitz', 'rapid'] }).notNull(),
    rating: smallint().notNull(),
    since: epochMillis().notNull(),
    expiresAt: epochMillis().notNull(),
    gameId: uuid().references(() => games.id, { onDelete: 'cascade' }),
  },
  (table) => [index().on(table.pool, table.expiresAt), index().on(table.gameId)],
);

export const chatMessages = connectFour.table(
  'chat_messages',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    gameId: uuid()
      .notNull()
      .references(() => games.id, { onDelete: 'cascade' }),
    /** Null once the clean-up has removed the guest who wrote it. */
    playerId: seatPlayer(),
    /** Null for a watcher. */
    playerTag: playerTag(),
    text: text().notNull(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.gameId, table.id), index().on(table.playerId, table.id)],
);
