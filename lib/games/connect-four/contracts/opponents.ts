import * as z from 'zod';
import { millisField } from '@/lib/platform/api/fields';
import type { RouteTable } from '@/lib/platform/api/route';
import { summarySchema } from './archive';
import { ratingSchema, recordSchema, sizeField, tagField, termsFields } from './fields';

const challengeSchema = z.object({
  gameId: z.uuid(),
  gameCode: z.string().describe('Joining with it accepts the challenge'),
  kind: z
    .enum(['open', 'received', 'own'])
    .describe('For anyone, for the caller, or by the caller'),
  hostName: z.string(),
  hostRating: ratingSchema,
  challenged: z.string().nullable().describe('The name of the friend whom it is for'),
  fieldSize: sizeField,
  ...termsFields,
  createdAt: millisField,
});

const ongoingSchema = summarySchema.extend({
  you: tagField,
  isYourTurn: z.boolean(),
  moveDeadline: millisField.nullable(),
});

const waitingSchema = z.object({
  games: z.array(ongoingSchema).describe("The caller's running games, the most urgent first"),
  challenges: z.array(challengeSchema).describe('The newest first'),
});

const rivalSchema = recordSchema.extend({ id: z.uuid(), name: z.string() });

export type Challenge = z.infer<typeof challengeSchema>;
export type OngoingGame = z.infer<typeof ongoingSchema>;
export type Waiting = z.infer<typeof waitingSchema>;
export type Rival = z.infer<typeof rivalSchema>;

export const opponentRoutes = {
  waiting: {
    method: 'get',
    path: '/api/connect-four/waiting',
    summary: "The caller's running games, and the challenges that they made or can accept",
    answer: waitingSchema,
  },
  rivals: {
    method: 'get',
    path: '/api/connect-four/friends',
    summary: "The caller's friends, each with the caller's score against them",
    answer: z.array(rivalSchema),
  },
} as const satisfies RouteTable;
