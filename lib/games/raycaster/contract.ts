import * as z from 'zod';
import { idField, millisField } from '@/lib/platform/api/fields';
import { refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { friendsQuery } from '@/lib/platform/leaderboards/contract';
import { courseField, provedRoutes, runBoard } from '@/lib/platform/runs/contract';
import { LEVEL_COUNT, VARIANT_COUNT } from './content/campaign';
import { GRADES } from './rules/outcome';
import type { Race, Runner } from './rules/race';

const MAX_ENTRIES = 250;

/** The `data` of a race's live board. */
export interface RaceBoard extends Pick<Race, 'level' | 'variant'> {
  readonly runners: readonly (Runner & { readonly seat: number })[];
}

const mapField = z.string().describe('Level and variant from 1, such as `3-2`');

const trial = z
  .object({
    map: mapField,
    course: courseField,
    par: z.int().describe('In milliseconds'),
    hasOpenRun: z.boolean(),
    best: z
      .object({
        replayId: idField,
        time: z.int().describe('In milliseconds'),
        grade: z.enum(GRADES.map(({ name }) => name)),
      })
      .nullable(),
  })
  .meta({ id: 'TimeTrial' });

export type TrialView = z.output<typeof trial>;

const history = z.array(
  z
    .object({
      level: z
        .int()
        .min(0)
        .max(LEVEL_COUNT - 1),
      variant: z
        .int()
        .min(0)
        .max(VARIANT_COUNT - 1),
      timestamp: millisField.min(0),
    })
    .meta({ id: 'MapHistoryEntry' }),
);

/** Those of the game's own handlers. */
export const raycasterRoutes = {
  readHistory: {
    method: 'get',
    path: '/api/raycaster/history',
    summary: 'List when you last entered each map',
    answer: history,
  },
  mergeHistory: {
    method: 'put',
    path: '/api/raycaster/history',
    summary: 'Merge entries into your map history',
    description: 'The newest time of each map is kept. A time in the future counts as now.',
    body: history.max(MAX_ENTRIES),
    answer: history,
  },
  listTrials: {
    method: 'get',
    path: '/api/raycaster/trials',
    summary: 'List the time trials, with your best run in each',
    answer: z.array(trial),
  },
  readTrialLeaderboard: {
    method: 'get',
    path: '/api/raycaster/trials/{map}/leaderboard',
    summary: "Read a time trial's leaderboard",
    params: z.object({ map: mapField }),
    query: friendsQuery,
    answer: runBoard,
    refusals: [refusals.not_found],
  },
} as const satisfies RouteTable;

const proved = provedRoutes('raycaster');

export const allRaycasterRoutes = {
  ...raycasterRoutes,
  ...proved,
  // A race's segments are its moves, and cannot wait for spare time. A full one takes about 11 ms.
  addSegment: { ...proved.addSegment, isHeavy: undefined },
};
