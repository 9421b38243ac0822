import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgSchema,
  primaryKey,
  smallint,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference, players } from './players';

export const connectFour = pgSchema('connect_four');

// A game is the opponent's history too, so it outlives a deleted player.
const seatPlayer = () => uuid().references(() => players.id, { onDelete: 'set null' });
const seatStatus = () => text({ enum: ['reserved', 'joined', 'arrived', 'interrupted'] });
const playerTag = () => smallint().$type<1 | 2>();
const pool = () => text({ enum: ['bullet', 'blitz', 'rapid'] });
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
    isOpen: boolean().notNull().default(false),
    ratedNumber: smallint(),
    daysPerMove: smallint(),
    initialSeconds: smallint(),
    incrementSeconds: smallint(),
    firstTimeLeft: integer(),
    secondTimeLeft: integer(),
    firstLagQuota: smallint(),
    secondLagQuota: smallint(),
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
    /** The game outlives its tournament too. */
    tournamentId: uuid(),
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
    index('games_open_index')
      .on(table.createdAt)
      .where(sql`${table.isOpen} and ${table.state} = 'Lobby'`),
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
    /** Different ones in rated games, counted only as far as the leaderboard asks. */
    opponents: smallint().notNull().default(0),
    /** Copied from the player, so that a rank is counted in one index. */
    isAccount: boolean().notNull().default(false),
  },
  (table) => [
    index('ratings_ranking')
      .on(table.rating, table.establishedUntil, table.opponents)
      .where(sql`${table.isAccount}`),
  ],
);

/** A player's search for an opponent. Once paired, it stays and points to the game. */
export const seeks = connectFour.table(
  'seeks',
  {
    playerId: playerReference().primaryKey(),
    /** Names the channel on which the player hears of the pairing. */
    id: uuid().notNull().unique(),
    pool: pool().notNull(),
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

/** An admin's plan for a public tournament that recurs. */
export const schedules = connectFour.table('tournament_schedules', {
  id: uuid().primaryKey(),
  name: text().notNull(),
  pool: pool().notNull(),
  minutes: smallint().notNull(),
  every: text({ enum: ['hour', 'day', 'week'] }).notNull(),
  /** The start of the first tournament that has no row yet. Also guards making that row. */
  nextAt: epochMillis().notNull(),
});

export const tournaments = connectFour.table(
  'tournaments',
  {
    id: uuid().primaryKey(),
    name: text().notNull(),
    creatorId: seatPlayer(),
    scheduleId: uuid().references(() => schedules.id, { onDelete: 'set null' }),
    pool: pool().notNull(),
    isPublic: boolean().notNull(),
    startsAt: epochMillis().notNull(),
    endsAt: epochMillis().notNull(),
    /** Set with the entries' places. */
    isFinished: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.creatorId),
    index('tournaments_public').on(table.endsAt).where(sql`${table.isPublic}`),
    unique().on(table.scheduleId, table.startsAt),
  ],
);

/** `rules/arena/scoring.ts` explains the fields. */
export const entries = connectFour.table(
  'tournament_entries',
  {
    tournamentId: uuid()
      .notNull()
      .references(() => tournaments.id, { onDelete: 'cascade' }),
    playerId: playerReference().notNull(),
    joinedAt: epochMillis().notNull(),
    isPaused: boolean().notNull().default(false),
    /** The last read of the tournament since the last pairing. */
    seenAt: epochMillis(),
    /** When the player joined, or their last game ended. */
    idleSince: epochMillis().notNull(),
    /** Set from the pairing until the result is booked. */
    gameId: uuid().references(() => games.id, { onDelete: 'set null' }),
    /** Guards a pairing. */
    pairings: smallint().notNull().default(0),
    lastOpponentId: uuid(),
    colourRun: smallint().notNull().default(0),
    sheet: text().notNull().default(''),
    performanceSum: integer().notNull().default(0),
    place: smallint(),
  },
  (table) => [
    primaryKey({ columns: [table.tournamentId, table.playerId] }),
    index().on(table.playerId),
    index().on(table.gameId),
  ],
);
