import * as z from 'zod';
import { emptyObject, millisField } from '@/lib/platform/api/fields';
import type { RouteTable } from '@/lib/platform/api/route';
import { leaderboardOf } from '@/lib/platform/leaderboards/contract';
import { poolField, ratingSchema } from './fields';

const seekSchema = z.object({
  gameId: z.uuid().nullable().describe('Set once the caller is paired'),
  seek: z
    .object({
      id: z.uuid().describe('`Paired` is published on the channel of this id'),
      rating: z.int(),
      expiresAt: millisField,
    })
    .nullable()
    .describe('Set while the caller waits'),
});

const leaderboardSchema = z.object({
  ...leaderboardOf({ playerId: z.uuid(), rating: z.int(), games: z.int() }).shape,
  me: ratingSchema.extend({
    rank: z
      .int()
      .nullable()
      .describe('Null while provisional, or while the caller lacks something'),
    lacks: z.object({
      account: z.boolean(),
      opponents: z.int().describe('How many more different ones, in rated games'),
    }),
  }),
});

const standingSchema = ratingSchema.extend({
  ratedGameId: z.uuid().nullable().describe('A rated game that the caller is playing now'),
});

export type Seek = z.infer<typeof seekSchema>;
export type Leaderboard = z.infer<typeof leaderboardSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type Rating = z.infer<typeof ratingSchema>;

export const competitionRoutes = {
  seek: {
    method: 'post',
    path: '/api/connect-four/seek',
    summary: 'Look for an opponent for a rated, public game',
    description:
      'A player has one search, which lapses unless this is sent again within 25 s. While the game that it led to is running, the answer is that game.',
    body: z.object({ pool: poolField }),
    answer: seekSchema,
    rateLimit: { name: 'connect-four-seek', max: 60, windowSeconds: 60 },
  },
  cancelSeek: {
    method: 'post',
    path: '/api/connect-four/seek/cancel',
    summary: 'Stop looking for an opponent',
    description: 'If a pairing came first, the answer names its game.',
    body: emptyObject,
    answer: seekSchema,
  },
  leaderboard: {
    method: 'get',
    path: '/api/connect-four/leaderboard',
    summary: 'The best ratings that are not provisional',
    description: 'Lists only accounts that have met five different opponents in rated games.',
    query: z.object({
      friends: z.enum(['true', 'false']).optional().describe('Only the caller and their friends'),
    }),
    answer: leaderboardSchema,
  },
  standing: {
    method: 'get',
    path: '/api/connect-four/standing',
    summary: "The caller's rating",
    answer: standingSchema,
  },
  ladder: {
    method: 'get',
    path: '/api/connect-four/ladder',
    summary: 'The strongest bot that the caller has beaten',
    answer: z.object({ level: z.int().describe('From 1; 0 for none') }),
  },
} as const satisfies RouteTable;
