import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { epochMillis } from '../columns';
import { playerReference } from './players';

/** What a game's daily is on one UTC day. The first player to start it draws it. */
export const dailies = pgTable(
  'dailies',
  { game: text().notNull(), day: date().notNull(), setup: json().notNull() },
  (table) => [primaryKey({ columns: [table.game, table.day] })],
);

/** One player's go at a course: a daily, a time trial or a race. Its id is also its replay's. */
export const runs = pgTable(
  'runs',
  {
    id: uuid().primaryKey(),
    playerId: playerReference().notNull(),
    game: text().notNull(),
    course: text().notNull(),
    /** Set for a daily. */
    day: date(),
    /** The one `try` that ranks, `practice` after it, or a `trial`, of which the best ranks. */
    kind: text({ enum: ['try', 'practice', 'trial'] }).notNull(),
    /** It stands for its player on the course's leaderboard. */
    isCounted: boolean().notNull(),
    /** It has counted at some time, so its link is kept alive. */
    isKept: boolean().notNull(),
    rulesVersion: smallint().notNull(),
    setup: json().notNull(),
    /** What the player did, in the game's own entries. With the setup it gives the whole run. */
    log: jsonb().$type<readonly unknown[]>().notNull(),
    /** The state after the log, while the run is open. */
    checkpoint: json(),
    /** An action game's steps, and how many of them arrived at the pace of real time. */
    steps: integer().notNull().default(0),
    pacedSteps: integer().notNull().default(0),
    /** `Outcome` explains these four. */
    score: integer(),
    merit: doublePrecision(),
    points: smallint(),
    figures: json().$type<Readonly<Record<string, number>>>(),
    startedAt: epochMillis().notNull(),
    updatedAt: epochMillis().notNull(),
    finishedAt: epochMillis(),
    /** When an admin took it off the leaderboard. */
    removedAt: epochMillis(),
  },
  (table) => [
    uniqueIndex('runs_counted').on(table.playerId, table.game, table.course).where(sql`is_counted`),
    index('runs_by_player').on(table.playerId, table.game, table.course),
    index('runs_ranking')
      .on(table.game, table.course, table.merit)
      .where(sql`is_counted and removed_at is null`),
    index('runs_by_day').on(table.day).where(sql`kind = 'try'`),
    index('runs_expiring').on(table.updatedAt).where(sql`not is_kept`),
  ],
);

/** The sum of a player's counted dailies from Monday to Sunday. */
export const weeklyPoints = pgTable(
  'weekly_points',
  {
    playerId: playerReference().notNull(),
    /** Its Monday. */
    week: date().notNull(),
    points: integer().notNull(),
    finished: smallint().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.week] }),
    index('weekly_points_ranking').on(table.week, table.points),
  ],
);
