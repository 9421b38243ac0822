import { index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference } from './players';

const pair = () => ({
  fromId: playerReference().notNull(),
  toId: playerReference().notNull(),
  createdAt: epochMillis().notNull(),
});

/**
 * How one player stands to another. Two who like each other are friends, so requests that cross
 * need no settling.
 */
export const stances = pgTable(
  'stances',
  { ...pair(), stance: text({ enum: ['likes', 'blocks'] }).notNull() },
  (table) => [primaryKey({ columns: [table.fromId, table.toId] }), index().on(table.toId)],
);

/** A friend's latest invitation replaces the one before. */
export const invitations = pgTable(
  'invitations',
  { ...pair(), path: text().notNull() },
  (table) => [primaryKey({ columns: [table.toId, table.fromId] }), index().on(table.fromId)],
);

/** Whose messages a player does not want to see, in any chat. */
export const mutes = pgTable(
  'mutes',
  { playerId: playerReference().notNull(), mutedId: playerReference().notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.mutedId] }), index().on(table.mutedId)],
);
