import * as z from 'zod';
import { emptyObject, millisField } from '@/lib/platform/api/fields';
import type { RouteTable } from '@/lib/platform/api/route';
import { adminRefusals } from '../refusals';

const hostStateSchema = z
  .object({
    backups: z
      .object({
        last: z.object({ file: z.string(), madeAt: millisField, bytes: z.int() }).nullable(),
        failure: z
          .object({ at: millisField, reason: z.string() })
          .nullable()
          .describe('Set if the latest try failed'),
      })
      .nullable()
      .describe('Null unless the database is the embedded one'),
    untrustedProxy: z
      .string()
      .nullable()
      .describe('A nearby peer that forwards requests without being named in --trust-proxy'),
  })
  .meta({ id: 'HostState' });

export type HostState = z.infer<typeof hostStateSchema>;

export const hostRoutes = {
  host: {
    method: 'get',
    path: '/api/admin/host',
    summary: "Read the last backup, and the launcher's warnings",
    answer: hostStateSchema,
  },
  backUp: {
    method: 'post',
    path: '/api/admin/backups',
    summary: 'Back up the embedded database now',
    description: 'Answers when the file is complete.',
    body: emptyObject,
    answer: hostStateSchema,
    refusals: [adminRefusals.no_backups, adminRefusals.backup_failed],
  },
} as const satisfies RouteTable;
