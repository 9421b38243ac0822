import { pgSchema, primaryKey, smallint } from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference } from './players';

export const raycaster = pgSchema('raycaster');

/** When a player last entered each map. Levels and variants count from 0. */
export const mapHistory = raycaster.table(
  'map_history',
  {
    playerId: playerReference().notNull(),
    level: smallint().notNull(),
    variant: smallint().notNull(),
    playedAt: epochMillis().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.level, table.variant] })],
);
