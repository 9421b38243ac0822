import { date, index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { mention, playerReference } from './players';

const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity();

export const auditEntries = pgTable(
  'audit_entries',
  {
    id: serialId(),
    adminId: mention(),
    /** Whom the change concerned, if anyone. */
    playerId: mention(),
    /** Such as `player.ban`. */
    action: text().notNull(),
    summary: json().$type<{ de: string; en: string }>().notNull(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.adminId), index().on(table.playerId, table.id)],
);

export const reports = pgTable(
  'reports',
  {
    id: serialId(),
    reporterId: mention(),
    /** Null once a banned player has deleted their data while the report was open. */
    playerId: playerReference(),
    /** Null for a report about the player's name. */
    game: text(),
    /** Names reporter, thing and note, so that nobody files the same report twice. */
    key: text().notNull().unique(),
    /** What the player wrote, as the server found it. */
    quote: text().notNull(),
    /** The reporter's own words. */
    note: text().notNull(),
    /** The page on which it can be seen. */
    path: text(),
    createdAt: epochMillis().notNull(),
    verdict: text({ enum: ['upheld', 'dismissed'] }),
  },
  (table) => [
    index().on(table.reporterId, table.id),
    index().on(table.playerId, table.id),
    index().on(table.verdict, table.id),
  ],
);

export const closedGames = pgTable('closed_games', {
  game: text().primaryKey(),
  /** Shown to players; may be empty. */
  note: text().notNull(),
});

/** What the operator has written for the legal and the privacy page. */
export const notices = pgTable('notices', {
  name: text({ enum: ['legal', 'privacy'] }).primaryKey(),
  texts: json().$type<{ de: string; en: string }>().notNull(),
  /** Rises with each edit, which must name the one that it began from. */
  revision: integer().notNull(),
  updatedAt: epochMillis().notNull(),
});

/** One row per UTC day and kind of error. */
export const errorCounts = pgTable(
  'error_counts',
  {
    day: date().notNull(),
    source: text({ enum: ['server', 'service', 'browser'] }).notNull(),
    /** A route's pattern, or a game's name. */
    place: text().notNull(),
    message: text().notNull(),
    count: integer().notNull(),
    lastAt: epochMillis().notNull(),
  },
  (table) => [
    primaryKey({
      name: 'error_counts_key',
      columns: [table.day, table.source, table.place, table.message],
    }),
  ],
);
