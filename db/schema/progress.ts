import { boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference } from './players';

const key = () => ({
  playerId: playerReference().notNull(),
  game: text().notNull(),
  name: text().notNull(),
});

export const achievements = pgTable(
  'achievements',
  {
    ...key(),
    earnedAt: epochMillis().notNull(),
    /** The player has been told. */
    isSeen: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game, table.name] })],
);

/** The highest values that a player's saves have shown, in the games that run in the browser. */
export const bests = pgTable('bests', { ...key(), value: integer().notNull() }, (table) => [
  primaryKey({ columns: [table.playerId, table.game, table.name] }),
]);
