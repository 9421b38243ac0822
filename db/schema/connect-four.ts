import {
  type AnyPgColumn,
  index,
  integer,
  pgSchema,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { players } from './players';

export const connectFour = pgSchema('connect_four');

// A game is the opponent's history too, so it outlives a deleted player.
const seatPlayer = () => uuid().references(() => players.id, { onDelete: 'set null' });
const seatStatus = () => text({ enum: ['reserved', 'joined', 'arrived'] });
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
  ],
);
