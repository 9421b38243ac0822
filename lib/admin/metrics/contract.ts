import * as z from 'zod';
import { gameNameField, millisField } from '@/lib/platform/api/fields';
import { refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { adminRefusals } from '../refusals';

const TABLES = [
  'days',
  'games',
  'cohorts',
  'dailies',
  'campaigns',
  'levels',
  'errors',
  'players',
  'reports',
  'audit',
] as const;

const day = z.iso.date();

const period = z.object({
  from: day.optional().describe('The first UTC day; by default 29 days before the last'),
  to: day.optional().describe('The last UTC day; by default today'),
});

const players = z.int().describe('Different players');
const plays = z.int();
const msPerPlay = z.int().nullable().describe('Playing time divided by plays');

const overviewSchema = z.object({
  players,
  returning: z.int().describe('Those who played on a day after their first'),
  days: z.array(z.object({ day: z.string(), players, returning: z.int() })),
  games: z.array(
    z.object({ game: gameNameField, players, plays, playedMs: z.number(), msPerPlay }),
  ),
});

const campaignSchema = z.object({
  game: gameNameField,
  id: z.string(),
  name: z.string(),
  players,
  plays,
  wins: z.int(),
  playedMs: z.number(),
});

const levelSchema = z.object({
  number: z.int(),
  name: z.string(),
  players,
  plays,
  wins: z.int(),
  stuck: z.int().describe('Players who tried it in the period without winning it'),
});

const liveSchema = z.object({
  game: gameNameField,
  players: z.int().describe('Heard from in the last 15 minutes'),
  running: z.int().nullable().describe('Games on the server; null where all run in the browser'),
  closure: z.string().nullable().describe("The admin's note while the game is closed"),
});

const errorSource = z.enum(['server', 'service', 'browser']);

const errorsSchema = z.object({
  days: z.array(z.object({ day: z.string(), server: z.int(), service: z.int(), browser: z.int() })),
  kinds: z
    .array(
      z.object({
        source: errorSource,
        place: z.string(),
        message: z.string(),
        count: z.int(),
        lastAt: millisField,
      }),
    )
    .describe('The 100 most frequent'),
});

const cameBack = z.int().nullable().describe('Those who played on that day; null until it is over');

const habitsSchema = z.object({
  cohorts: z.array(
    z.object({
      day: day.describe('Their first'),
      players,
      nextDay: cameBack,
      seventhDay: cameBack,
    }),
  ),
  dailies: z.array(z.object({ day, game: gameNameField, started: z.int(), finished: z.int() })),
});

export type Habits = z.infer<typeof habitsSchema>;
export type TableName = (typeof TABLES)[number];
export type PeriodQuery = z.infer<typeof period>;
export type Overview = z.infer<typeof overviewSchema>;
export type CampaignMetrics = z.infer<typeof campaignSchema>;
export type LevelMetrics = z.infer<typeof levelSchema>;
export type LiveGame = z.infer<typeof liveSchema>;
export type ErrorMetrics = z.infer<typeof errorsSchema>;

const campaignChoice = { game: gameNameField, campaign: z.string() };

export const metricRoutes = {
  overview: {
    method: 'get',
    path: '/api/admin/metrics/overview',
    summary: 'Players per day, and plays and playing time per game',
    query: period,
    answer: overviewSchema,
    refusals: [adminRefusals.invalid_period],
  },
  habits: {
    method: 'get',
    path: '/api/admin/metrics/habits',
    summary: 'Count who comes back, and who finishes each daily',
    query: period,
    answer: habitsSchema,
    refusals: [adminRefusals.invalid_period],
  },
  campaignMetrics: {
    method: 'get',
    path: '/api/admin/metrics/campaigns',
    summary: 'Popularity and engagement per campaign',
    query: period,
    answer: z.array(campaignSchema),
    refusals: [adminRefusals.invalid_period],
  },
  levelMetrics: {
    method: 'get',
    path: '/api/admin/metrics/levels',
    summary: "Attempts, wins and stuck players for each of a campaign's levels",
    query: period.extend(campaignChoice),
    answer: z.array(levelSchema),
    refusals: [adminRefusals.invalid_period, refusals.not_found],
  },
  live: {
    method: 'get',
    path: '/api/admin/metrics/live',
    summary: 'What is being played now, and which games are closed',
    answer: z.array(liveSchema),
  },
  liveParties: {
    method: 'get',
    path: '/api/admin/metrics/parties',
    summary: 'The parties that are on now, and their members who are present',
    answer: z.object({ parties: z.int(), players: z.int() }),
  },
  errors: {
    method: 'get',
    path: '/api/admin/metrics/errors',
    summary: 'Errors per day and by kind',
    query: period,
    answer: errorsSchema,
    refusals: [adminRefusals.invalid_period],
  },
  csv: {
    method: 'get',
    path: '/api/admin/csv',
    summary: 'Download one of the tables for a spreadsheet',
    description:
      '`levels` needs `game` and `campaign`. Text that could be read as a formula gets a leading apostrophe. Sent in pieces, with no limit on the rows.',
    query: period.extend({
      table: z.enum(TABLES),
      all: z
        .enum(['true', 'false'])
        .optional()
        .describe('For `players`, `reports` and `audit`: every row, whatever the period'),
      ...z.object(campaignChoice).partial().shape,
    }),
    answer: z.string(),
    textType: 'text/csv',
    isHeavy: true,
    refusals: [adminRefusals.invalid_period, refusals.not_found],
  },
} as const satisfies RouteTable;

export type CsvQuery = z.infer<typeof metricRoutes.csv.query>;
