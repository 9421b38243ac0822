import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  json,
  jsonb,
  pgSchema,
  primaryKey,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import {
  type Action,
  DIFFICULTIES,
  type Formula,
  OBJECTIVE_TYPES,
  OPERATORS,
  ROLES,
  type Stage,
  type Stock,
  type Texts,
  THEMES,
} from './match3-values';
import { playerReference, players } from './players';

export const match3 = pgSchema('match3');

const serialId = () => integer().primaryKey().generatedByDefaultAsIdentity();
const texts = () => json().$type<Texts>();
const count = () => integer().notNull().default(0);
/** Rises with each edit, which must name the one that it began from. */
const revision = () => integer().notNull().default(1);
const campaignReference = () => integer().references(() => campaigns.id, { onDelete: 'cascade' });
const levelReference = () => integer().references(() => levels.id, { onDelete: 'cascade' });
const challengeReference = () => uuid().references(() => challenges.id, { onDelete: 'cascade' });

/** All that a replay needs besides the moves, copied so that later edits do not reach it. */
const deal = () => ({
  stage: json().$type<Stage>().notNull(),
  seed: integer().notNull(),
  rulesVersion: smallint().notNull(),
});

export const campaigns = match3.table(
  'match3_campaigns',
  {
    id: serialId(),
    position: integer().notNull(),
    name: texts().notNull(),
    description: texts().notNull(),
    theme: text({ enum: THEMES }).notNull(),
    difficulty: text({ enum: DIFFICULTIES }).notNull().default('medium'),
    isActive: boolean().notNull(),
    /** Never active yet, so nobody has progress in it. */
    isDraft: boolean().notNull().default(false),
    /** Covers the columns above but the position, and which levels it has in which order. */
    revision: revision(),
  },
  (table) => [index('campaigns_in_order').on(table.isActive, table.position)],
);

/** `rules/level.ts` explains the fields. The layout gives the board's size. */
export const levels = match3.table(
  'match3_levels',
  {
    id: serialId(),
    campaignId: campaignReference().notNull(),
    position: integer().notNull(),
    name: texts().notNull(),
    role: text({ enum: ROLES }).notNull(),
    layout: text().array().notNull(),
    gemKinds: smallint().notNull(),
    moveLimit: smallint(),
    timeLimit: smallint(),
    twoStarScore: integer().notNull(),
    threeStarScore: integer().notNull(),
    tracks: text().array(),
    fuse: smallint(),
    hasFireflies: boolean().notNull().default(false),
    isGenerous: boolean().notNull().default(false),
    /** The bot did not win it, and an admin confirmed it all the same. */
    isUnbeaten: boolean().notNull().default(false),
    /** The row stays, because attempts and progress hang on it. */
    isRemoved: boolean().notNull().default(false),
    revision: revision(),
  },
  (table) => [index('levels_in_order').on(table.campaignId, table.position)],
);

export const objectives = match3.table(
  'match3_objectives',
  {
    id: serialId(),
    levelId: levelReference().notNull(),
    position: integer().notNull(),
    type: text({ enum: OBJECTIVE_TYPES }).notNull(),
    /** The colour, obstacle or special, for the types that have one. */
    subject: text(),
    operator: text({ enum: OPERATORS }).notNull(),
    target: integer().notNull(),
    /** A composed objective's own copy of its type. */
    formula: json().$type<Formula>(),
    /** Replaces the description that is made from the other columns. */
    description: texts(),
  },
  (table) => [index('objectives_in_order').on(table.levelId, table.position)],
);

/** The admins' own objective types. A level keeps a copy of one, which later edits do not reach. */
export const objectiveTypes = match3.table('match3_objective_types', {
  id: serialId(),
  formula: json().$type<Formula>().notNull(),
  revision: revision(),
});

/** Sums over the best results of the levels won, without those that are removed. */
export const campaignProgress = match3.table(
  'match3_user_progress',
  {
    playerId: playerReference().notNull(),
    campaignId: campaignReference().notNull(),
    totalScore: count(),
    totalStars: count(),
    levelsCompleted: count(),
  },
  (table) => [
    primaryKey({ name: 'user_progress_key', columns: [table.playerId, table.campaignId] }),
    index('user_progress_ranking').on(table.campaignId, table.totalScore),
  ],
);

/** The best values come from wins only, and but for the stars from those without boosters. */
export const levelProgress = match3.table(
  'match3_user_level_progress',
  {
    playerId: playerReference().notNull(),
    levelId: levelReference().notNull(),
    attempts: count(),
    wins: count(),
    stars: count(),
    bestScore: count(),
    fewestMoves: smallint(),
    /** When an admin last took the best values away. The next win sets new ones. */
    scoreRemovedAt: epochMillis(),
    lastOpenedAt: epochMillis().notNull(),
  },
  (table) => [
    primaryKey({ name: 'user_level_progress_key', columns: [table.playerId, table.levelId] }),
    index('user_level_progress_by_level').on(table.levelId),
  ],
);

/** A player's stock. */
export const boosters = match3.table('match3_boosters', {
  playerId: playerReference().primaryKey(),
  hammer: count(),
  shuffle: count(),
  bomb: count(),
  moves: count(),
  /** Levels won for the first time since the last loss. */
  winStreak: count(),
});

/** The chests opened and the gifts collected. The key lets each pay once. */
export const rewards = match3.table(
  'match3_rewards',
  {
    playerId: playerReference().notNull(),
    /** `chest/<campaign>/<number>` or `day/<UTC date>`. */
    name: text().notNull(),
    contents: json().$type<Stock>().notNull(),
  },
  (table) => [primaryKey({ name: 'rewards_key', columns: [table.playerId, table.name] })],
);

/** One board for several players: a day's, one that a player shared, or a player's own level. */
export const challenges = match3.table(
  'match3_challenges',
  {
    id: uuid().primaryKey(),
    /** The UTC date of a daily challenge, such as `2030-01-31`. */
    day: text().unique(),
    creatorId: uuid().references(() => players.id, { onDelete: 'set null' }),
    ...deal(),
    /** Only a player's own level has one: what its author won this board with. */
    authorScore: integer(),
    /** By its author or an admin. The row stays, so that open attempts can be handed in. */
    isTakenDown: boolean().notNull().default(false),
    /** Its author shows it in the gallery. */
    isListed: boolean().notNull().default(false),
    /** Set for a board of a party's race. */
    roundId: uuid(),
    createdAt: epochMillis().notNull(),
  },
  (table) => [
    index('challenges_by_creator').on(table.creatorId, table.id),
    index('challenges_listed').on(table.createdAt).where(sql`${table.isListed}`),
  ],
);

export const likes = match3.table(
  'match3_likes',
  {
    challengeId: challengeReference().notNull(),
    playerId: playerReference().notNull(),
  },
  (table) => [
    primaryKey({ name: 'likes_key', columns: [table.challengeId, table.playerId] }),
    index('likes_by_player').on(table.playerId, table.challengeId),
  ],
);

/** Belongs either to a campaign's level or to a challenge. */
export const attempts = match3.table(
  'match3_attempts',
  {
    id: uuid().primaryKey(),
    playerId: playerReference().notNull(),
    campaignId: campaignReference(),
    levelId: levelReference(),
    challengeId: challengeReference(),
    ...deal(),
    /** While the attempt is open, those last reported. */
    moves: json().$type<readonly Action[]>().notNull(),
    /** The boosters that have been taken from the stock for it. */
    spent: jsonb().$type<Stock>(),
    score: count(),
    /** None for a level that was lost or given up. */
    stars: count(),
    startedAt: epochMillis().notNull(),
    finishedAt: epochMillis(),
  },
  (table) => [
    index('attempts_by_player').on(table.playerId, table.startedAt),
    index('attempts_by_campaign').on(table.campaignId),
    index('attempts_by_level').on(table.levelId),
    index('attempts_by_challenge').on(table.challengeId),
  ],
);

/** Where a player's first attempt at a challenge stands. The key keeps later ones out. */
export const entries = match3.table(
  'match3_challenge_entries',
  {
    challengeId: challengeReference().notNull(),
    playerId: playerReference().notNull(),
    attemptId: uuid().notNull(),
    score: count(),
    moveCount: count(),
    isCompleted: boolean().notNull().default(false),
    isFinished: boolean().notNull().default(false),
    /** By an admin. It keeps a second try out. A daily's entry has this in its run. */
    isRemoved: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ name: 'challenge_entries_key', columns: [table.challengeId, table.playerId] }),

    index('challenge_entries_by_player').on(table.playerId, table.challengeId),
  ],
);
