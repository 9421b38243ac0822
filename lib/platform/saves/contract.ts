import * as z from 'zod';
import { emptyObject, gameNameField, millisField, refusing } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';

export const MAX_SAVE_BYTES = 512 * 1024;
export const MAX_SLOTS = 100;

const SLOT_NAME = /^[\p{L}\p{M}\p{N}_.: -]{1,64}$/u;

const slotParams = z.object({
  game: gameNameField,
  slot: z
    .string()
    .normalize('NFC')
    .refine((slot) => SLOT_NAME.test(slot), refusing(refusals.invalid_slot))
    .describe('1–64 letters, digits, spaces and `_.:-`'),
});

const revisionField = z.int32().min(0);

// Not `z.record`, whose copy of the object would lose a key named `__proto__`.
const dataField = z
  .unknown()
  .refine(
    (data) => typeof data === 'object' && data !== null && !Array.isArray(data),
    refusing(refusals.invalid_save),
  )
  .meta({ type: 'object', description: 'Any JSON object up to 512 KiB' });

const baseSchema = z
  .object({
    format: z.int32(),
    run: z.string().max(64).describe('A fingerprint of the run in progress'),
    counters: z.unknown().optional(),
  })
  .meta({ id: 'SaveBase' });

const changeSchema = z.object({
  sequence: z.int().min(1).describe('Rises each time that the change grows'),
  base: baseSchema.nullable().describe('The state that the change began with; null if not known'),
  grewFrom: z
    .object({ playerId: z.string().max(64), revision: revisionField })
    .optional()
    .describe('Without a base: the stored save that the copy was made from'),
  sentAt: millisField.describe("By the same clock as the save's `savedAt`"),
  data: dataField,
});

const changeAnswerSchema = z.object({
  revision: revisionField,
  data: dataField.nullable().describe('The save with the change in it'),
  counted: z
    .array(z.object({ id: z.string(), sequence: z.int(), base: baseSchema }))
    .describe('How much of this change, and of the latest others, the save contains'),
  wasDamaged: z.boolean().describe('A save that could not be read was set aside'),
  loser: z
    .object({ slot: z.string(), isSender: z.boolean(), data: dataField })
    .nullable()
    .describe('The run that gave way in a clash, and where it was set aside'),
});

export type Change = z.infer<typeof changeSchema>;
export type ChangeAnswer = z.infer<typeof changeAnswerSchema>;
export type Counted = ChangeAnswer['counted'][number];

const limit = { name: 'save', max: 240, windowSeconds: 60 };

export const saveRoutes = {
  list: {
    method: 'get',
    path: '/api/saves/{game}',
    summary: 'List your saves of a game',
    params: z.object({ game: gameNameField }),
    followsMerge: true,
    answer: z.array(
      z.object({ slot: z.string(), revision: revisionField, updatedAt: millisField }),
    ),
  },
  read: {
    method: 'get',
    path: '/api/saves/{game}/{slot}',
    summary: 'Read a save',
    params: slotParams,
    followsMerge: true,
    answer: z.object({ slot: z.string(), revision: revisionField, data: dataField }),
    refusals: [refusals.invalid_slot],
  },
  write: {
    method: 'put',
    path: '/api/saves/{game}/{slot}',
    summary: 'Write a save',
    description: `Repeating an accepted write is 200. A player has up to ${MAX_SLOTS} slots per game.`,
    params: slotParams,
    followsMerge: true,
    body: z.object({
      revision: revisionField.describe('The revision last read; 0 for a new slot'),
      data: dataField,
    }),
    answer: z.object({ revision: revisionField }),
    refusals: [
      refusals.invalid_slot,
      refusals.invalid_save,
      refusals.too_many_slots,
      refusals.storage_full,
      refusals.stale_revision,
      refusals.progress_reset,
    ],
    rateLimit: limit,
    // Indentation and \u escapes do not count against the save's own limit.
    maxBodyBytes: 4 * MAX_SAVE_BYTES,
  },
  change: {
    method: 'put',
    path: '/api/saves/{game}/{slot}/changes/{id}',
    summary: 'Merge a change into a save',
    description: "For the slots of the site's own games. However often it is sent, it counts once.",
    params: slotParams.extend({ id: z.string().regex(/^[\w-]{1,64}$/) }),
    followsMerge: true,
    body: changeSchema,
    answer: changeAnswerSchema,
    refusals: [
      refusals.invalid_slot,
      refusals.invalid_save,
      refusals.too_many_slots,
      refusals.storage_full,
      refusals.newer_save,
      refusals.progress_reset,
    ],
    rateLimit: limit,
    maxBodyBytes: 2 * MAX_SAVE_BYTES,
  },
  remove: {
    method: 'delete',
    path: '/api/saves/{game}/{slot}',
    summary: 'Delete a save',
    description: "A slot's revisions never start over.",
    params: slotParams,
    followsMerge: true,
    query: z.object({
      revision: z.coerce.number().int().min(1).describe('The revision last read'),
    }),
    answer: emptyObject,
    refusals: [refusals.invalid_slot, refusals.stale_revision],
    rateLimit: limit,
  },
  swapIn: {
    method: 'post',
    path: '/api/saves/{game}/{slot}/swap',
    summary: 'Play on with a save that was set aside',
    description: 'The save that it displaces is set aside in turn. `GET /api/profile` lists them.',
    params: slotParams,
    body: emptyObject,
    answer: emptyObject,
    refusals: [refusals.invalid_slot, refusals.storage_full, refusals.newer_save],
    rateLimit: limit,
  },
} as const satisfies RouteTable;
