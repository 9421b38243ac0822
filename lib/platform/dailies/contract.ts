import * as z from 'zod';
import { gameNameField, idField } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import { friendsQuery, leaderboardOf } from '../leaderboards/contract';
import { dayField, runBoard } from '../runs/contract';

const stateField = z.enum(['open', 'started', 'done']).describe('Of your ranked try');
const msLeft = z.int().describe('Milliseconds until the next UTC day');
const streak = z.int().describe('Days in a row with any daily finished');

const own = z
  .object({
    result: z.string().describe('In words'),
    points: z.int(),
    replayId: idField,
    isRemoved: z.boolean().describe('By an admin'),
  })
  .nullable()
  .describe('Your ranked try, once it is done');

const unfinished = z
  .array(z.object({ game: gameNameField, day: dayField, path: z.string() }))
  .describe('Ranked tries of the last seven days that you can still finish');

const today = z
  .object({
    day: dayField,
    msLeft,
    streak,
    dailies: z.array(
      z.object({
        game: gameNameField,
        path: z.string(),
        state: stateField,
        own,
        friends: z
          .array(z.object({ name: z.string(), result: z.string() }))
          .describe('The best first'),
      }),
    ),
    unfinished,
  })
  .meta({ id: 'Today' });

const daily = z
  .object({
    day: dayField,
    today: dayField,
    msLeft,
    streak,
    state: stateField,
    own,
    hasOpenPractice: z.boolean(),
    isPlayable: z.boolean().describe('False for a past day that cannot be practised'),
    next: z
      .object({ game: gameNameField, path: z.string() })
      .nullable()
      .describe("Another of today's dailies that you have yet to finish"),
    unfinished,
  })
  .meta({ id: 'Daily' });

const calendar = z.object({
  today: dayField,
  streak,
  longest: z.int(),
  days: z.array(z.object({ day: dayField, finished: z.int() })).describe('Those played'),
  forgiven: z.array(dayField),
});

const week = leaderboardOf({ points: z.int(), finished: z.int() }).extend({
  week: dayField.describe('Its Monday'),
});

export type Today = z.output<typeof today>;
export type DailyView = z.output<typeof daily>;
export type Calendar = z.output<typeof calendar>;

export const dailyRoutes = {
  readToday: {
    method: 'get',
    path: '/api/dailies',
    summary: "List today's dailies, with your streak and your friends' results",
    answer: today,
  },
  readCalendar: {
    method: 'get',
    path: '/api/dailies/calendar',
    summary: 'List the days of your streaks',
    answer: calendar,
  },
  readWeek: {
    method: 'get',
    path: '/api/dailies/week',
    summary: 'Rank the points of all dailies from Monday to Sunday',
    query: friendsQuery.extend({
      day: dayField.optional().describe('Any day of the week; today by default'),
    }),
    answer: week,
  },
  readDailyState: {
    method: 'get',
    path: '/api/dailies/{game}',
    summary: 'Read where you stand in a daily',
    params: z.object({ game: gameNameField }),
    query: z.object({ day: dayField.optional().describe('Today by default') }),
    answer: daily,
    refusals: [refusals.not_found],
  },
  readDailyLeaderboard: {
    method: 'get',
    path: '/api/dailies/{game}/{day}/leaderboard',
    summary: "Rank a daily's first tries",
    description: 'A day to come gets 404.',
    params: z.object({ game: gameNameField, day: dayField }),
    query: friendsQuery,
    answer: runBoard,
    refusals: [refusals.not_found],
  },
} as const satisfies RouteTable;
