import * as z from 'zod';
import { idField, millisField } from '@/lib/platform/api/fields';
import { defineRefusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { partyRefusals } from '@/lib/platform/parties/contract';
import { LEVEL_COUNT, VARIANT_COUNT } from './content/campaign';
import { Difficulty } from './content/types';
import de from './messages/de.json';
import en from './messages/en.json';
import type { Race, Runner } from './rules/race';

const MAX_ENTRIES = 250;
/** In tiles: more than any map has. */
const MAX_COORDINATE = 100;

export const raceRefusals = defineRefusals(
  { impossible_run: 400 },
  { de: de.refusals, en: en.refusals },
);

/** The `data` of a race's live board. */
export interface RaceBoard extends Pick<Race, 'level' | 'variant'> {
  readonly runners: readonly (Runner & { readonly seat: number })[];
}

const raceParams = z.object({ id: idField.describe("The `matchId` of a party's round") });
const coordinate = z.number().min(0).max(MAX_COORDINATE).describe('In tiles');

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
  readRace: {
    method: 'get',
    path: '/api/raycaster/races/{id}',
    summary: "Read the map of your party's round",
    params: raceParams,
    answer: z.object({
      level: z.int(),
      variant: z.int(),
      difficulty: z.enum(Difficulty),
      enemies: z.int(),
      endsAt: millisField,
    }),
  },
  reportRun: {
    method: 'put',
    path: '/api/raycaster/races/{id}/run',
    summary: 'Tell the party where you are, and that you have reached the exit',
    description: "The first finish stands, and is timed by the server's clock.",
    params: raceParams,
    body: z.object({
      x: coordinate,
      y: coordinate,
      direction: z.number().min(-10).max(10).describe('In radians'),
      kills: z.int().min(0),
      isFinished: z.boolean(),
    }),
    answer: z.object({ time: z.int().nullable().describe('In milliseconds, once finished') }),
    refusals: [raceRefusals.impossible_run, partyRefusals.no_round],
  },
} as const satisfies RouteTable;
