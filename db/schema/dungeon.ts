import { boolean, index, integer, pgSchema, text, uuid } from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference, players } from './players';

export const dungeon = pgSchema('dungeon');

/** Who plays co-op with whom. The run itself is one of the host's saves. */
export const rooms = dungeon.table(
  'rooms',
  {
    id: uuid().primaryKey(),
    hostId: playerReference().notNull(),
    guestId: uuid().references(() => players.id, { onDelete: 'set null' }),
    difficulty: text({ enum: ['easy', 'medium', 'hard', 'hellish'] }).notNull(),
    /** These two are as the host last reported them, for the list of rooms. */
    pvp: boolean().notNull(),
    depth: integer().notNull().default(0),
    code: text().notNull(),
    codeExpiresAt: epochMillis().notNull(),
    playedAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.hostId, table.id), index().on(table.guestId, table.id)],
);
