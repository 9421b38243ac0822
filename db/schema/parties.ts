import {
  bigint,
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { mention, playerReference } from './players';

export const parties = pgTable(
  'parties',
  {
    id: uuid().primaryKey(),
    code: text().notNull(),
    /** Names the final table for those who are to see nothing else. */
    podiumId: uuid().notNull().unique(),
    /** Whose quota the party counts towards. */
    founderId: mention(),
    /** Another member acts for a host who is away or gone. */
    hostId: mention(),
    /** What the host means to play next. */
    game: text(),
    isLocked: boolean().notNull().default(false),
    /** The host has called the podium. */
    isOver: boolean().notNull().default(false),
    /** Of the latest round; 0 before the first. */
    roundNumber: smallint().notNull().default(0),
    version: integer().notNull().default(1),
    createdAt: epochMillis().notNull(),
    expiresAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.founderId), index().on(table.hostId), index().on(table.expiresAt)],
);

const partyReference = () =>
  uuid()
    .notNull()
    .references(() => parties.id, { onDelete: 'cascade' });

export const partyMembers = pgTable(
  'party_members',
  {
    partyId: partyReference(),
    playerId: playerReference().notNull(),
    /** Whoever has left keeps their points for coming back. The later in the alphabet, the further out. */
    status: text({ enum: ['in', 'left', 'removed'] }).notNull(),
    points: integer().notNull().default(0),
    isReady: boolean().notNull().default(false),
    isWatching: boolean().notNull().default(false),
    joinedAt: epochMillis().notNull(),
    /** The last request to the party or its game, to within a few seconds. */
    seenAt: epochMillis().notNull(),
    /** When the member's pages were asked for a request. Null once one has come. */
    calledAt: epochMillis(),
  },
  (table) => [
    primaryKey({ columns: [table.partyId, table.playerId] }),
    index().on(table.playerId, table.partyId),
  ],
);

export const partyRounds = pgTable(
  'party_rounds',
  {
    id: uuid().primaryKey(),
    partyId: partyReference(),
    number: smallint().notNull(),
    game: text().notNull(),
    /** The game's own record of the round. It names seats, never players. */
    plan: json().notNull(),
    /** Guards every write. */
    revision: integer().notNull().default(1),
    startsAt: epochMillis().notNull(),
    finishedAt: epochMillis(),
  },
  (table) => [uniqueIndex().on(table.partyId, table.number)],
);

export const partyEntries = pgTable(
  'party_entries',
  {
    roundId: uuid()
      .notNull()
      .references(() => partyRounds.id, { onDelete: 'cascade' }),
    seat: smallint().notNull(),
    playerId: mention(),
    /** What the game keeps of this seat's play, if it has no rows of its own for that. */
    progress: json(),
    /** Guards `progress`. */
    revision: integer().notNull().default(1),
    /** These three are set when the round finishes. Without a result there is no place. */
    place: smallint(),
    points: smallint(),
    result: json().$type<{ de: string; en: string }>(),
  },
  (table) => [
    primaryKey({ columns: [table.roundId, table.seat] }),
    uniqueIndex().on(table.playerId, table.roundId),
  ],
);

export const partyMessages = pgTable(
  'party_messages',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    partyId: partyReference(),
    playerId: playerReference().notNull(),
    text: text().notNull(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.partyId, table.id), index().on(table.playerId, table.id)],
);
