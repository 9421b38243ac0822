import { index, integer, json, pgSchema, smallint, text } from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference } from './players';

export const autobattler = pgSchema('autobattler');

export const autobattlerGames = autobattler.table(
  'games',
  {
    /** Eight hex digits. */
    id: text().primaryKey(),
    playerId: playerReference().notNull(),
    /** Guards every write. */
    version: integer().notNull(),
    difficulty: text({ enum: ['easy', 'medium', 'hard'] }).notNull(),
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
