import * as z from 'zod';
import { emptyObject } from '@/lib/platform/api/fields';
import { refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { runFields, runParams, startBody } from '@/lib/platform/runs/contract';
import { CLASSIC_SIZE } from '../rules/board';
import { GRADES } from '../rules/puzzles';

const column = z
  .int()
  .min(0)
  .max(CLASSIC_SIZE.x - 1)
  .describe('From 0 at the left');

const dailyRun = z
  .object({
    ...runFields,
    solved: z.int().describe('Of three puzzles'),
    grade: z.enum(GRADES),
    moves: z.array(column).describe("The discs on the open puzzle's board"),
    movesLeft: z.int().describe('The N of "win in N"'),
    turn: z.int().describe('The right moves found so far'),
    mistakes: z.int(),
    wrongColumns: z.array(column).describe('Those tried in this position'),
    elapsedMs: z.int(),
  })
  .meta({ id: 'ConnectFourRun' });

export type DailyRun = z.infer<typeof dailyRun>;

export const puzzleRunRoutes = {
  startRun: {
    method: 'post',
    path: '/api/connect-four/runs',
    summary: "Start a daily's three puzzles, or take them up again",
    description: 'The first run is the one that ranks, and its clock starts with this call.',
    body: startBody,
    answer: dailyRun,
    refusals: [refusals.not_found],
  },
  guess: {
    method: 'post',
    path: '/api/connect-four/runs/{id}/guesses',
    summary: 'Try a move',
    description:
      'A guess for another `turn`, in a full column or in one already tried changes nothing.',
    params: runParams,
    body: z.object({ turn: z.int(), column }),
    answer: dailyRun,
  },
  giveUpRun: {
    method: 'post',
    path: '/api/connect-four/runs/{id}/give-up',
    summary: 'End the puzzles unsolved',
    params: runParams,
    body: emptyObject,
    answer: dailyRun,
  },
} as const satisfies RouteTable;
