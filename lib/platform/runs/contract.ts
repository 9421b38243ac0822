import * as z from 'zod';
import { emptyObject, gameNameField, idField, millisField } from '../api/fields';
import { defineRefusals, refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import type { GameName } from '../game-names';
import { leaderboardOf } from '../leaderboards/contract';
import de from './messages/de.json';
import en from './messages/en.json';
import { MAX_SEGMENT_LENGTH } from './segment';

export const runRefusals = defineRefusals(
  {
    invalid_segment: 400,
    segment_differs: 400,
    replay_hidden: 403,
    run_moved_on: 409,
    other_rules: 409,
  },
  { de: de.refusals, en: en.refusals },
);

export const dayField = z.iso.date().startsWith('2').describe('A UTC day, such as `2030-01-31`');

export const courseField = z
  .string()
  .regex(/^[\w:-]{1,60}$/)
  .describe('What is played, such as `daily:2030-01-31`');

export const outcomeSchema = z
  .object({
    score: z.int().describe("The game's headline number"),
    merit: z.number().nullable().describe('Orders the leaderboard, the highest first'),
    points: z.int().describe('From 0 to 100, for the weekly table'),
    figures: z.record(z.string(), z.number()),
  })
  .meta({ id: 'Outcome' });

export const kindField = z
  .enum(['try', 'practice', 'trial'])
  .describe('The one `try` that ranks, `practice` after it, or a `trial`, of which the best ranks');

/** What all games tell of a run that is being played. */
export const runFields = {
  id: idField,
  course: courseField,
  kind: kindField,
  rulesVersion: z.int(),
  outcome: outcomeSchema.nullable().describe('Set once the run is finished'),
};

export const startBody = z.object({
  course: courseField,
  restart: z.boolean().optional().describe('Drops an open run, unless that is the ranked try'),
});

export const runParams = z.object({ id: idField });

export const runBoard = leaderboardOf({
  score: z.int(),
  result: z.string().describe('In words'),
  replayId: idField,
}).meta({ id: 'RunLeaderboard' });

export const replaySchema = z
  .object({
    id: idField,
    game: gameNameField,
    course: courseField,
    day: dayField.nullable(),
    title: z.string().describe('The course, in words'),
    kind: kindField,
    name: z.string(),
    isMine: z.boolean(),
    rulesVersion: z.int(),
    setup: z.unknown(),
    log: z.array(z.unknown()),
    outcome: outcomeSchema,
    result: z.string().describe('In words'),
    finishedAt: millisField,
    review: z
      .object({
        playerId: idField,
        isRemoved: z.boolean(),
        pacedShare: z
          .number()
          .nullable()
          .describe("The share of an action game's steps that arrived at the pace of real time"),
      })
      .optional()
      .describe('For admins'),
  })
  .meta({ id: 'Replay' });

export type Replay = z.output<typeof replaySchema>;
export type RunBoard = z.output<typeof runBoard>;

export const runRoutes = {
  readReplaySummary: {
    method: 'get',
    path: '/api/replays/{id}/summary',
    summary: 'Read whose run it is and how it ended, which is never hidden',
    params: runParams,
    answer: replaySchema.pick({ game: true, day: true, title: true, name: true, result: true }),
    refusals: [refusals.not_found],
  },
  readReplay: {
    method: 'get',
    path: '/api/replays/{id}',
    summary: 'Read a finished run, to watch or verify it',
    description: "A daily's runs are hidden from whoever can still rank in it.",
    params: runParams,
    answer: replaySchema,
    refusals: [runRefusals.replay_hidden, refusals.not_found],
  },
} as const satisfies RouteTable;

const provedRun = z
  .object({
    ...runFields,
    setup: z.unknown(),
    checkpoint: z.unknown().describe('The state to go on from; null before the first segment'),
    segments: z.int().describe('How many the server has'),
  })
  .meta({ id: 'ProvedRun' });

const progress = z.object({ outcome: runFields.outcome });

export type OpenedRun = z.output<typeof provedRun>;

/** The routes of a game whose runs the server replays from their input. */
export function provedRoutes<Game extends GameName>(game: Game) {
  return {
    startRun: {
      method: 'post',
      path: `/api/${game}/runs`,
      summary: 'Start a run, or take up the open one',
      description: "A daily's first run is the one that ranks, and is spent by this call.",
      body: startBody,
      answer: provedRun,
      refusals: [refusals.not_found],
    },
    addSegment: {
      method: 'post',
      path: `/api/${game}/runs/{id}/segments`,
      summary: "Hand in the next stretch of a run's input",
      description: 'The server plays it from its own checkpoint. A repeat changes nothing.',
      params: runParams,
      body: z.object({
        index: z.int().min(0).describe('From 0'),
        data: z.string().max(MAX_SEGMENT_LENGTH),
        digest: z.int().describe('Of the state after it'),
        rulesVersion: z.int(),
      }),
      answer: progress,
      refusals: [
        runRefusals.invalid_segment,
        runRefusals.segment_differs,
        runRefusals.run_moved_on,
        runRefusals.other_rules,
      ],
      isHeavy: true,
      maxBodyBytes: MAX_SEGMENT_LENGTH + 1024,
    },
    giveUpRun: {
      method: 'post',
      path: `/api/${game}/runs/{id}/give-up`,
      summary: 'End a run where it stands',
      params: runParams,
      body: emptyObject,
      answer: progress,
      refusals: [runRefusals.other_rules],
    },
  } as const satisfies RouteTable;
}

export type ProvedRoutes = ReturnType<typeof provedRoutes<GameName>>;
