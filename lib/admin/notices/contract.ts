import * as z from 'zod';
import { millisField, refusing } from '@/lib/platform/api/fields';
import type { RouteTable } from '@/lib/platform/api/route';
import { adminRefusals } from '../refusals';
import { cleanNotice, MAX_NOTICE_LENGTH, NOTICE_NAMES } from './text';

const textField = z
  .string()
  .overwrite(cleanNotice)
  .refine(
    (text) => text.length <= MAX_NOTICE_LENGTH,
    refusing(adminRefusals.notice_too_long.with({ max: MAX_NOTICE_LENGTH })),
  )
  .describe(`Plain text of at most ${MAX_NOTICE_LENGTH} characters; may be empty`);

const noticeSchema = z
  .object({
    texts: z.object({ de: z.string(), en: z.string() }),
    revision: z.int().describe('0 until it is first written'),
    updatedAt: millisField.nullable(),
  })
  .meta({ id: 'Notice' });

export type Notice = z.infer<typeof noticeSchema>;

const place = {
  path: '/api/admin/notices/{name}',
  params: z.object({ name: z.enum(NOTICE_NAMES) }),
  answer: noticeSchema,
} as const;

export const noticeRoutes = {
  readNotice: { ...place, method: 'get', summary: 'Read the legal or the privacy notice' },
  writeNotice: {
    ...place,
    method: 'put',
    summary: 'Publish the legal or the privacy notice',
    description: 'Sending the texts that already stand is 200, and changes nothing.',
    body: z.object({
      revision: z.int().min(0).describe('As last read'),
      texts: z.object({ de: textField, en: textField }),
    }),
    // Both texts at their longest, even with every character as a six-byte JSON escape.
    maxBodyBytes: 384 * 1024,
    refusals: [adminRefusals.notice_too_long, adminRefusals.notice_changed],
  },
} as const satisfies RouteTable;
