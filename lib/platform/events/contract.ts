import * as z from 'zod';
import { emptyObject, gameNameField } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import { HOUR } from '../time';

const label = z.string().regex(/^[\w.:/-]{1,80}$/);

const common = {
  id: label.describe('Unique for this player; an event sent twice is stored once'),
  game: gameNameField,
  subject: label.describe('What was played within the game: a mode, a level, a campaign'),
};

const playEventSchema = z
  .discriminatedUnion('kind', [
    z.object({ ...common, kind: z.literal('started') }),
    z.object({
      ...common,
      kind: z.literal('finished'),
      outcome: z.enum(['won', 'lost', 'drawn', 'abandoned']).optional(),
    }),
    z.object({ ...common, kind: z.literal('played'), durationMs: z.int().min(1).max(HOUR) }),
  ])
  .meta({ id: 'PlayEvent' });

export type PlayEvent = z.infer<typeof playEventSchema>;

export const eventRoutes = {
  record: {
    method: 'post',
    path: '/api/events',
    summary: 'Report plays and playing time that only the browser knows',
    body: z.object({ events: z.array(playEventSchema).min(1).max(50) }),
    answer: emptyObject,
    refusals: [refusals.storage_full],
    rateLimit: { name: 'events', max: 60, windowSeconds: 60 },
    followsMerge: true,
  },
  reportError: {
    method: 'post',
    path: '/api/errors',
    summary: 'Report an error that a page ran into',
    body: z.object({ game: gameNameField.optional(), message: z.string().min(1).max(1000) }),
    answer: emptyObject,
    rateLimit: { name: 'errors', max: 10, windowSeconds: 600 },
  },
} as const satisfies RouteTable;
