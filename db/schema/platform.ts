import {
  bigint,
  boolean,
  date,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference } from './players';

export const saves = pgTable(
  'saves',
  {
    playerId: playerReference().notNull(),
    game: text().notNull(),
    slot: text().notNull(),
    revision: integer().notNull(),
    /** The revision that the last write named, by which a repeat of it is recognised. */
    basedOn: integer().notNull(),
    /**
     * JSON as text, since `jsonb` refuses some valid strings (U+0000) and reorders keys.
     * Null once deleted: the row stays so that revisions never start over.
     */
    data: text(),
    updatedAt: epochMillis().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game, table.slot] })],
);

/** How much of each change that a page has sent is in the save. */
export const saveChanges = pgTable(
  'save_changes',
  {
    playerId: playerReference().notNull(),
    game: text().notNull(),
    slot: text().notNull(),
    id: text().notNull(),
    sequence: bigint({ mode: 'number' }).notNull(),
    /** The state at that sequence number, as far as a merge needs it. Not `jsonb`, as above. */
    base: json().$type<{ format: number; run: string; counters?: unknown }>().notNull(),
    /** The run that this sequence number set aside, so that a repeat can tell of it too. */
    loser: json().$type<{ slot: string; isSender: boolean }>(),
    updatedAt: epochMillis().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.game, table.slot, table.id] }),
    index().on(table.updatedAt),
  ],
);

/** What counts towards each player's quota. Triggers keep it; see `lib/platform/quota.ts`. */
export const storageUse = pgTable('storage_use', {
  playerId: playerReference().primaryKey(),
  bytes: bigint({ mode: 'number' }).notNull(),
});

/** Proof that a request with an `Idempotency-Key` has taken effect. */
export const receipts = pgTable(
  'receipts',
  {
    playerId: playerReference().notNull(),
    key: text().notNull(),
    /** A hash of path and body, to tell a repeat from another request under the same key. */
    fingerprint: text().notNull(),
    /** What a repeat needs to answer alike, such as the id of the thing created. */
    result: jsonb(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.key] })],
);

/** Six-digit codes on loan. An expired row counts as free and is overwritten. */
export const joinCodes = pgTable(
  'join_codes',
  {
    game: text().notNull(),
    code: text().notNull(),
    targetId: uuid().notNull(),
    expiresAt: epochMillis().notNull(),
  },
  (table) => [primaryKey({ columns: [table.game, table.code] })],
);

export const playEvents = pgTable(
  'play_events',
  {
    playerId: playerReference().notNull(),
    /** Chosen by the recorder, so that an event sent twice is stored once. */
    id: text().notNull(),
    game: text().notNull(),
    kind: text({ enum: ['started', 'finished', 'played'] }).notNull(),
    /** What was played within the game: a mode, a level, a campaign. */
    subject: text().notNull(),
    outcome: text({ enum: ['won', 'lost', 'drawn', 'abandoned'] }),
    durationMs: integer(),
    /** A browser's word is good for charts, never for rankings. */
    source: text({ enum: ['server', 'browser'] }).notNull(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.source, table.id] }),
    index().on(table.createdAt, table.game),
    // Holds all that the campaigns' metrics read, so that they need not visit the table.
    index('play_events_by_subject').on(
      table.game,
      table.subject,
      table.createdAt,
      table.playerId,
      table.kind,
      table.outcome,
      table.durationMs,
    ),
  ],
);

/** Who played what on which UTC day. Counting players here is far quicker than in the events. */
export const activeDays = pgTable(
  'active_days',
  {
    playerId: playerReference().notNull(),
    day: date().notNull(),
    game: text().notNull(),
    /** The player had also played on an earlier day. */
    isReturning: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.day, table.game] }),
    index('active_days_by_day').on(table.day, table.playerId, table.isReturning),
  ],
);

/** Where wrong codes and passwords are counted while KV does not answer. */
export const rateCounters = pgTable('rate_counters', {
  key: text().primaryKey(),
  total: integer().notNull(),
  resetsAt: epochMillis().notNull(),
});

/** When the site, or one game, could not be played. Deadlines give that time back. */
export const outages = pgTable(
  'outages',
  {
    /** A game's name, or `site`. */
    scope: text().notNull(),
    beganAt: epochMillis().notNull(),
    /** Null while a game is still closed. */
    endedAt: epochMillis(),
  },
  (table) => [primaryKey({ columns: [table.scope, table.beganAt] })],
);

/** The parts of the starting data that were added once, and so stay as an admin leaves them. */
export const startingData = pgTable('starting_data', {
  name: text().primaryKey(),
});

/** Where production reaches this database; see `production-mark.ts`. */
export const productionAddresses = pgTable('production_addresses', {
  address: text().primaryKey(),
});
