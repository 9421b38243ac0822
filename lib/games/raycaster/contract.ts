import * as z from 'zod';
import { millisField } from '@/lib/platform/api/fields';
import type { RouteTable } from '@/lib/platform/api/route';
import { LEVEL_COUNT, VARIANT_COUNT } from './content/campaign';

const MAX_ENTRIES = 250;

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
} as const satisfies RouteTable;
