import { sql } from 'drizzle-orm';
import {
  boolean,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis, instant } from '../columns';

// These tables double as better-auth's user, session, account and verification models,
// which fixes most of their fields.

const timestamps = () => ({
  createdAt: instant().notNull().defaultNow(),
  updatedAt: instant().notNull().defaultNow(),
});

const wordList = customType<{ data: string }>({ dataType: () => 'tsvector' });

export const players = pgTable(
  'players',
  {
    id: uuid().primaryKey(),
    name: text().notNull(),
    /** False while a guest has the name that we made up, and has not been asked for one. */
    hasChosenName: boolean().notNull().default(false),
    /** The name folded for signing in. Null while the player is a guest. */
    username: text().unique(),
    /**
     * The words of the name without case and accents. Beyond ASCII, a guest's case follows the
     * database's locale.
     */
    searchWords: wordList().generatedAlwaysAs(
      sql`array_to_tsvector(array_remove(string_to_array(translate(replace(lower(regexp_replace(normalize(coalesce(username, name), NFKD), '[\\u0300-\\u036f]', '', 'g')), 'ß', 'ss'), 'ıς', 'iσ'), ' '), ''))`,
    ),
    /** How often an admin has reset a game of this player's. */
    resetCount: integer().notNull().default(0),
    /** The same per game. A rise voids that game's copies in the player's browsers. */
    resets: jsonb().$type<Partial<Record<string, number>>>().notNull().default({}),
    isAdmin: boolean().notNull().default(false),
    bannedUntil: epochMillis(),
    banReason: text(),
    /** SHA-256 of the recovery code, which is random enough to need no slow hash. */
    recoveryHash: text(),
    /** Synthetic, under `.invalid`: better-auth needs one, and we never send mail. */
    email: text().notNull().unique(),
    emailVerified: boolean().notNull().default(false),
    image: text(),
    ...timestamps(),
  },
  (table) => [
    index('players_by_word').using('gin', table.searchWords),
    index('players_by_age').on(table.createdAt, table.id),
    index('players_of_note')
      .on(table.createdAt, table.id)
      .where(sql`${table.isAdmin} or ${table.bannedUntil} is not null`),
  ],
);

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

/** Guests who were merged into an account, so that what still arrives in their name finds it. */
export const formerGuests = pgTable(
  'former_guests',
  {
    id: uuid().primaryKey(),
    playerId: playerReference().notNull(),
    /** That of the guest's cookie. */
    guestToken: text().notNull(),
    /** That of the session which took its place. */
    accountToken: text().notNull(),
    mergedAt: epochMillis().notNull(),
  },
  (table) => [index().on(table.playerId)],
);

/** The names of accounts that were deleted during a ban, which nobody gets until that ends. */
export const heldNames = pgTable('held_names', {
  /** A keyed SHA-256 of the folded name. */
  digest: text().primaryKey(),
  until: epochMillis().notNull(),
});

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

/** The row outlives the player, and then names nobody. */
export const mention = () => uuid().references(() => players.id, { onDelete: 'set null' });
