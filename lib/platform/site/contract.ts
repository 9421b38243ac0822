import * as z from 'zod';
import { codeField, roomKindField } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';

const resumableSchema = z.object({
  game: roomKindField,
  href: z.string(),
  isYourTurn: z
    .literal(true)
    .optional()
    .describe('An opponent waits for a move, or for the answer to a challenge'),
});

export type Resumable = z.infer<typeof resumableSchema>;

export const siteRoutes = {
  status: {
    method: 'get',
    path: '/api/status',
    summary: 'See that the site is up',
    description: 'Answers with the text `Running`, without asking any service.',
    open: true,
    answer: z.string(),
  },
  health: {
    method: 'get',
    path: '/api/health',
    summary: 'See that the database, KV and real time work',
    description: 'Calls each of them. An answer may be up to a second old.',
    open: true,
    answer: z.object({ database: z.literal('ok'), kv: z.literal('ok'), realtime: z.literal('ok') }),
    refusals: [refusals.unhealthy],
  },
  findCode: {
    method: 'get',
    path: '/api/codes/{code}',
    summary: 'Find the invite link behind any code of the site',
    description: 'Each kind of room has codes of its own, so there may be more than one.',
    params: z.object({ code: codeField }),
    answer: z.array(resumableSchema),
    refusals: [refusals.unknown_code, refusals.blocked_by_you, refusals.too_many_guesses],
  },
  resume: {
    method: 'get',
    path: '/api/resume',
    summary: 'List the pages where you have something to continue',
    description: 'Online games first, then the most recently played.',
    answer: z.array(resumableSchema),
  },
  cron: {
    method: 'get',
    path: '/api/cron',
    summary: 'Clear expired lobbies, codes, sessions and guests, and old events',
    description: 'Wants the header `Authorization: Bearer <CRON_SECRET>`.',
    open: true,
    answer: z.object({ deletedEvents: z.int(), deletedGuests: z.int() }),
    refusals: [refusals.wrong_cron_secret],
  },
} as const satisfies RouteTable;

export const descriptionRoutes = {
  openapi: {
    method: 'get',
    path: '/api/openapi.json',
    summary: 'This description, as OpenAPI 3.1',
    open: true,
    answer: z.unknown(),
  },
} as const satisfies RouteTable;
