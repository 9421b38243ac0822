import * as z from 'zod';
import { millisField } from '@/lib/platform/api/fields';
import type { RouteTable } from '@/lib/platform/api/route';
import { END_METHODS } from '../rules/match';
import {
  ratingSchema,
  recordSchema,
  seatRatingSchema,
  sizeField,
  tagField,
  termsFields,
} from './fields';

export const summarySchema = z
  .object({
    id: z.uuid(),
    players: z.array(
      z.object({ name: z.string(), playerTag: tagField, rating: seatRatingSchema.nullable() }),
    ),
    fieldSize: sizeField,
    moves: z.array(z.int()).describe('The columns played, from 0'),
    ...termsFields,
    startedAt: millisField,
  })
  .meta({ id: 'ConnectFourSummary' });

const archivedSchema = summarySchema.extend({
  playerTag: tagField.describe('Of the player whose archive this is'),
  outcome: z.enum(['won', 'lost', 'drawn', 'void']).describe('For that player'),
  method: z.enum(END_METHODS),
  endedAt: millisField,
});

const archiveSchema = z.object({
  games: z.array(archivedSchema).describe('The newest first'),
  nextCursor: z.string().nullable(),
});

const statisticsSchema = z.object({
  name: z.string(),
  isMe: z.boolean(),
  rating: ratingSchema,
  total: recordSchema,
  movingFirst: recordSchema,
  movingSecond: recordSchema,
  averageDiscs: z.int().nullable().describe('On the board at the end of a game'),
  ratingHistory: z.array(z.int()).describe('After each of the last 100 rated games, oldest first'),
  trophies: z
    .array(
      z.object({
        tournamentId: z.uuid(),
        name: z.string(),
        place: z.int(),
        players: z.int(),
        endedAt: millisField,
      }),
    )
    .describe('The last 50 places on a podium, newest first'),
});

const liveSchema = z.object({ games: z.array(summarySchema).describe('At most 24') });

const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  cursor: z
    .string()
    .regex(/^\d{1,14}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)
    .optional()
    .describe('The `nextCursor` of the page before'),
});

const playerParams = z.object({ id: z.union([z.literal('me'), z.uuid().toLowerCase()]) });

export type GameSummary = z.infer<typeof summarySchema>;
export type ArchivedGame = z.infer<typeof archivedSchema>;
export type Archive = z.infer<typeof archiveSchema>;
export type ArchivePage = z.infer<typeof pageSchema>;
export type Statistics = z.infer<typeof statisticsSchema>;
export type LiveGames = z.infer<typeof liveSchema>;

export const archiveRoutes = {
  live: {
    method: 'get',
    path: '/api/connect-four/live',
    summary: 'Public games that are being played, the best rated first',
    answer: liveSchema,
  },
  archive: {
    method: 'get',
    path: '/api/connect-four/players/{id}/games',
    summary: "A player's finished online games",
    description:
      "`me` stands for the caller. Of another player's games, only the public ones show.",
    params: playerParams,
    query: pageSchema,
    answer: archiveSchema,
  },
  statistics: {
    method: 'get',
    path: '/api/connect-four/players/{id}/stats',
    summary: "A player's rating and results",
    description:
      "`me` stands for the caller. Of another player's games, only the public ones count.",
    params: playerParams,
    answer: statisticsSchema,
  },
} as const satisfies RouteTable;
