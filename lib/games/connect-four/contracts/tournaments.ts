import * as z from 'zod';
import { emptyObject, idField, millisField, refusing } from '@/lib/platform/api/fields';
import { REPORT_LIMIT } from '@/lib/platform/api/rate-limit';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { cleanNote, isVisible } from '@/lib/platform/typed-text';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { ARENA_MINUTES, MAX_TITLE_LENGTH, PERIODS } from '../rules/arena/timing';
import { summarySchema } from './archive';
import { poolField } from './fields';

export const tournamentRefusals = defineRefusals(
  {
    invalid_title: 400,
    starts_too_late: 400,
    schedule_overlaps: 400,
    not_creator: 403,
    tournament_over: 409,
    tournament_full: 409,
    tournament_begun: 409,
  },
  { de: de.refusals, en: en.refusals },
);

const planFields = {
  name: z
    .string()
    .overwrite(cleanNote)
    .refine(
      (name) => isVisible(name) && [...name].length <= MAX_TITLE_LENGTH,
      refusing(tournamentRefusals.invalid_title.with({ max: MAX_TITLE_LENGTH })),
    )
    .describe(`1–${MAX_TITLE_LENGTH} characters`),
  pool: poolField,
  minutes: z.int().min(ARENA_MINUTES.min).max(ARENA_MINUTES.max),
  startsAt: millisField
    .optional()
    .describe('Within 30 days. By default, or if it has passed: now.'),
};

const newTournamentSchema = z.object({
  ...planFields,
  public: z.boolean().default(false).describe('Listed for everyone, as its games are'),
});

const headSchema = z.object({
  id: z.uuid().describe('Unguessable; whoever has it may watch and join'),
  name: z.string(),
  pool: poolField,
  public: z.boolean(),
  state: z.enum(['waiting', 'running', 'finished']),
  startsAt: millisField,
  endsAt: millisField,
});

const standingSchema = z.object({
  rank: z.int(),
  playerId: z.uuid(),
  name: z.string(),
  points: z.int(),
  scores: z.array(z.int()).describe('The points of each game, oldest first'),
  isOnStreak: z.boolean().describe('The next game counts double'),
  performance: z.int().nullable().describe('Breaks ties'),
  isPaused: z.boolean(),
  gameId: z.uuid().nullable().describe('The running game'),
  isMe: z.boolean(),
});

const tournamentSchema = headSchema
  .extend({
    standings: z.array(standingSchema),
    gameId: z.uuid().nullable().describe("The caller's running game"),
    topBoard: summarySchema.nullable().describe('The running game of the best-placed player'),
    pairsUntil: millisField,
    hasCreator: z.boolean().describe('False if it was scheduled, or its creator is deleted'),
    isOwn: z.boolean().describe('The caller has created it'),
    serverTime: millisField,
  })
  .meta({ id: 'ConnectFourTournament' });

const listedSchema = headSchema.extend({
  players: z.int(),
  hasJoined: z.boolean(),
  winner: z.string().nullable(),
});

const newScheduleSchema = z.object({ ...planFields, every: z.enum(PERIODS) });

const scheduleSchema = newScheduleSchema.extend({
  id: z.uuid(),
  startsAt: millisField.describe('Of the next tournament'),
});

const params = z.object({ id: idField });
const made = z.object({ id: z.uuid() });

export type NewTournament = z.infer<typeof newTournamentSchema>;
export type Tournament = z.infer<typeof tournamentSchema>;
export type TournamentStanding = z.infer<typeof standingSchema>;
export type ListedTournament = z.infer<typeof listedSchema>;
export type NewSchedule = z.infer<typeof newScheduleSchema>;
export type Schedule = z.infer<typeof scheduleSchema>;

/** The data of `Changed`, which means "read the tournament". */
export interface TournamentEvent {
  /** The players who have just been given a game. */
  readonly paired: readonly string[];
}

export const tournamentRoutes = {
  tournaments: {
    method: 'get',
    path: '/api/connect-four/tournaments',
    summary: "Public tournaments and the caller's own: those to come, running, or over for a week",
    answer: z.object({ tournaments: z.array(listedSchema) }),
  },
  createTournament: {
    method: 'post',
    path: '/api/connect-four/tournaments',
    summary: 'Create an arena tournament',
    body: newTournamentSchema.meta({ example: { name: 'Friday', pool: 'blitz', minutes: 20 } }),
    answer: made,
    refusals: [
      refusals.needs_account,
      refusals.storage_full,
      tournamentRefusals.invalid_title,
      tournamentRefusals.starts_too_late,
    ],
    rateLimit: { name: 'connect-four-tournament', max: 10, windowSeconds: 600 },
  },
  tournament: {
    method: 'get',
    path: '/api/connect-four/tournaments/{id}',
    summary: 'Read a tournament',
    description: 'This settles its overdue games, and counts for 15 s as being there to be paired.',
    params,
    answer: tournamentSchema,
  },
  joinTournament: {
    method: 'post',
    path: '/api/connect-four/tournaments/{id}/join',
    summary: 'Join a tournament, or end a pause',
    description: 'This pauses the caller in tournaments that overlap with it.',
    params,
    body: emptyObject,
    answer: tournamentSchema,
    refusals: [
      refusals.storage_full,
      tournamentRefusals.tournament_over,
      tournamentRefusals.tournament_full,
    ],
  },
  pauseTournament: {
    method: 'post',
    path: '/api/connect-four/tournaments/{id}/pause',
    summary: 'Get no further games for now',
    description: 'Before the start, this withdraws the caller.',
    params,
    body: emptyObject,
    answer: tournamentSchema,
  },
  removeTournament: {
    method: 'delete',
    path: '/api/connect-four/tournaments/{id}',
    summary: 'Remove a tournament: its creator before the start, an admin at any time',
    params,
    answer: emptyObject,
    refusals: [tournamentRefusals.not_creator, tournamentRefusals.tournament_begun],
  },
  reportTournament: {
    method: 'post',
    path: '/api/connect-four/tournaments/{id}/report',
    summary: "Report a tournament's name to the admins",
    params,
    body: emptyObject,
    answer: emptyObject,
    refusals: [refusals.storage_full, refusals.not_yourself],
    rateLimit: REPORT_LIMIT,
  },
} as const satisfies RouteTable;

export const scheduleRoutes = {
  schedules: {
    method: 'get',
    path: '/api/admin/connect-four/schedules',
    summary: 'List the recurring tournaments',
    answer: z.array(scheduleSchema),
  },
  createSchedule: {
    method: 'post',
    path: '/api/admin/connect-four/schedules',
    summary: 'Schedule a public tournament that recurs',
    body: newScheduleSchema,
    answer: made,
    refusals: [
      tournamentRefusals.invalid_title,
      tournamentRefusals.starts_too_late,
      tournamentRefusals.schedule_overlaps,
    ],
  },
  removeSchedule: {
    method: 'delete',
    path: '/api/admin/connect-four/schedules/{id}',
    summary: 'End a schedule, and remove its tournament that has not started',
    params,
    answer: emptyObject,
  },
} as const satisfies RouteTable;
