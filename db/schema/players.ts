import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../columns';

// These tables double as better-auth's user, session, account and verification models,
// which fixes most of their fields.

const timestamps = () => ({
  createdAt: instant().notNull().defaultNow(),
  updatedAt: instant().notNull().defaultNow(),
});

export const players = pgTable('players', {
  id: uuid().primaryKey(),
  name: text().notNull(),
  /** The name folded for signing in. Null while the player is a guest. */
  username: text().unique(),
  /** Rises when the player's progress is reset, which voids the copies in their browsers. */
  resetCount: integer().notNull().default(0),
  /** Synthetic, under `.invalid`: better-auth needs one, and we never send mail. */
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  ...timestamps(),
});

export const playerReference = () => uuid().references(() => players.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  {
    id: text().primaryKey(),
    playerId: playerReference().notNull(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.playerId)],
);

export const credentials = pgTable(
  'credentials',
  {
    id: text().primaryKey(),
    playerId: playerReference().notNull(),
    providerId: text().notNull(),
    accountId: text().notNull(),
    /** An scrypt hash. */
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    ...timestamps(),
  },
  (table) => [uniqueIndex().on(table.playerId, table.providerId)],
);

export const verifications = pgTable('verifications', {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: instant().notNull(),
  ...timestamps(),
});
