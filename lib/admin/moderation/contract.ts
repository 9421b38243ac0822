import * as z from 'zod';
import {
  emptyObject,
  gameNameField,
  idField,
  millisField,
  nameField,
  noteField,
  refusing,
  roomKindField,
} from '@/lib/platform/api/fields';
import { refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { playerSchema } from '@/lib/platform/players/contract';
import { gameProgressSchema } from '@/lib/platform/profile/contract';
import { adminRefusals } from '../refusals';

const mention = z.object({ id: z.uuid(), name: z.string() }).nullable();
const nextCursor = z.string().nullable();
const serialId = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

const listedPlayerSchema = playerSchema.extend({ createdAt: millisField });

const auditEntrySchema = z
  .object({
    id: z.int(),
    createdAt: millisField,
    admin: mention,
    action: z.string(),
    summary: z.string(),
    player: mention,
  })
  .meta({ id: 'AuditEntry' });

const verdictField = z.enum(['upheld', 'dismissed']);

const reportSchema = z
  .object({
    id: z.int(),
    createdAt: millisField,
    game: roomKindField.nullable(),
    player: mention,
    reporter: mention,
    quote: z.string(),
    note: z.string(),
    path: z.string().nullable(),
    verdict: verdictField.nullable(),
  })
  .meta({ id: 'Report' });

const part = { game: gameNameField, id: z.string(), name: z.string() };

const playerFileSchema = z.object({
  player: listedPlayerSchema,
  games: z.array(gameProgressSchema),
  campaigns: z.array(z.object(part)).describe('Those that can be reset one by one'),
  scores: z.array(z.object({ ...part, value: z.number(), replayId: z.string().optional() })),
  reports: z.array(reportSchema).describe('The latest about this player'),
  audit: z.array(auditEntrySchema).describe('The latest about this player'),
});

const searchQuery = z.object({
  q: z.string().max(100).optional().describe('An id, or the beginnings of words in the name'),
  only: z.enum(['admins', 'banned']).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,13}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)
    .optional(),
});

export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type Report = z.infer<typeof reportSchema>;
export type ListedPlayer = z.infer<typeof listedPlayerSchema>;
export type PlayerFile = z.infer<typeof playerFileSchema>;
export type PlayerSearch = z.infer<typeof searchQuery>;

const params = z.object({ id: idField });
const change = { method: 'post', params, answer: emptyObject } as const;

export const moderationRoutes = {
  searchPlayers: {
    method: 'get',
    path: '/api/admin/players',
    summary: 'Search players, the newest first',
    description: 'Letter case and accents do not matter.',
    query: searchQuery,
    answer: z.object({ items: z.array(listedPlayerSchema), cursor: nextCursor }),
  },
  player: {
    method: 'get',
    path: '/api/admin/players/{id}',
    summary: "Read a player's progress, scores and record",
    params,
    answer: playerFileSchema,
  },
  reset: {
    ...change,
    path: '/api/admin/players/{id}/reset',
    summary: "Reset a player's progress in a game, or in one of its campaigns",
    body: z.object({ game: gameNameField, campaign: z.string().optional() }),
  },
  removeScore: {
    ...change,
    path: '/api/admin/players/{id}/remove-score',
    summary: "Remove one of a player's scores",
    body: z.object({ game: gameNameField, score: z.string() }),
  },
  rename: {
    ...change,
    path: '/api/admin/players/{id}/name',
    summary: 'Rename a player',
    body: z.object({ name: nameField }),
    refusals: [refusals.invalid_name, refusals.name_taken, refusals.built_in_admin],
  },
  ban: {
    ...change,
    path: '/api/admin/players/{id}/ban',
    summary: 'Ban a player from their next request on',
    body: z.object({
      reason: noteField.refine(Boolean, refusing(adminRefusals.reason_missing)),
      until: millisField,
    }),
    refusals: [
      adminRefusals.reason_missing,
      adminRefusals.invalid_expiry,
      adminRefusals.admin_not_bannable,
    ],
  },
  unban: {
    ...change,
    method: 'delete',
    path: '/api/admin/players/{id}/ban',
    summary: 'Lift a ban',
  },
  setRole: {
    ...change,
    path: '/api/admin/players/{id}/role',
    summary: 'Grant or revoke the admin role',
    body: z.object({ isAdmin: z.boolean() }),
    refusals: [refusals.needs_account, refusals.built_in_admin],
  },
  reports: {
    method: 'get',
    path: '/api/admin/reports',
    summary: "List players' reports, the newest first",
    query: z.object({
      status: z.enum(['open', 'closed']).default('open'),
      cursor: serialId.optional(),
    }),
    answer: z.object({ items: z.array(reportSchema), cursor: nextCursor }),
  },
  judge: {
    ...change,
    path: '/api/admin/reports/{id}',
    summary: 'Uphold or dismiss a report',
    params: z.object({ id: serialId }),
    body: z.object({ verdict: verdictField }),
    refusals: [adminRefusals.report_settled],
  },
  close: {
    ...change,
    path: '/api/admin/games/{game}/closure',
    summary: 'Close a game for maintenance',
    description: 'Its routes then answer 503 to all but admins. Saves are still accepted.',
    params: z.object({ game: gameNameField }),
    body: z.object({ note: noteField.default('') }),
  },
  reopen: {
    ...change,
    method: 'delete',
    path: '/api/admin/games/{game}/closure',
    summary: 'Open a game again',
    params: z.object({ game: gameNameField }),
  },
  audit: {
    method: 'get',
    path: '/api/admin/audit',
    summary: 'List what admins have changed, the newest first',
    query: z.object({ cursor: serialId.optional() }),
    answer: z.object({ items: z.array(auditEntrySchema), cursor: nextCursor }),
  },
} as const satisfies RouteTable;
