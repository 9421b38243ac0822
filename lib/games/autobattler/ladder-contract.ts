import * as z from 'zod';
import { emptyObject } from '@/lib/platform/api/fields';
import { refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { friendsQuery, leaderboardOf } from '@/lib/platform/leaderboards/contract';
import { TIERS } from './content/ladder';

const runningGame = z.string().nullable().describe('The ranked game that the caller is in');

const standingSchema = z.object({
  rating: z.int(),
  tier: z.enum(TIERS.map(([id]) => id)),
  games: z.int().describe('Ranked games played'),
  game_id: runningGame,
});

const pairingSchema = z.object({
  game_id: runningGame,
  people: z.int().describe('Who would sit at the table now, the caller included'),
  starts_in: z.int().describe('Milliseconds until bots fill the free seats'),
});

export type Standing = z.infer<typeof standingSchema>;
export type Pairing = z.infer<typeof pairingSchema>;

export const ladderRoutes = {
  standing: {
    method: 'get',
    path: '/api/autobattler/ladder',
    summary: "Read the caller's rating",
    answer: standingSchema,
  },
  leaderboard: {
    method: 'get',
    path: '/api/autobattler/ladder/leaderboard',
    summary: 'Rank the players by rating',
    query: friendsQuery,
    answer: leaderboardOf({ rating: z.int(), games: z.int() }),
  },
  startRanked: {
    method: 'post',
    path: '/api/autobattler/ladder/games',
    summary: 'Start a solo ranked game',
    description: 'A player who is in a ranked game gets that one.',
    body: emptyObject,
    answer: z.object({ game_id: z.string() }),
    rateLimit: { name: 'autobattler-create', max: 100, windowSeconds: 600 },
    refusals: [refusals.storage_full],
  },
  seek: {
    method: 'post',
    path: '/api/autobattler/ladder/queue',
    summary: 'Join quick pairing, or stay in it',
    description:
      'Repeat it every 2 s until it gives a `game_id`. After 7 s without a request, the player has left the queue.',
    body: emptyObject,
    answer: pairingSchema,
    refusals: [refusals.storage_full],
  },
  leaveQueue: {
    method: 'post',
    path: '/api/autobattler/ladder/queue/leave',
    summary: 'Leave quick pairing',
    description: 'A player who has just been paired is in that game all the same.',
    body: emptyObject,
    answer: z.object({ game_id: runningGame }),
  },
} as const satisfies RouteTable;
