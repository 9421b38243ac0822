import * as z from 'zod';
import { millisField } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import { ROOM_KINDS } from '../game-names';

const ticketSchema = z.object({
  token: z.string().describe('An Ably JWT'),
  expiresAt: millisField,
  clientId: z.string(),
  channel: z.string().describe("The channel that carries the server's events"),
  relay: z
    .enum(['ably', 'same-origin'])
    .describe("Where to connect: Ably's cloud, or the relay on this site's own host and port"),
});

export type Ticket = z.infer<typeof ticketSchema>;

const channelKind = z
  .enum([...ROOM_KINDS, 'player'])
  .describe('`player` is your own channel, by your id');

export type ChannelKind = z.infer<typeof channelKind>;

export const realtimeRoutes = {
  token: {
    method: 'get',
    path: '/api/realtime/token',
    summary: 'Get a ten-minute token for the channels of one game',
    description:
      'Seated players may listen and be present; watchers may listen. Nobody may publish events.',
    query: z.object({ game: channelKind, id: z.uuid() }),
    answer: ticketSchema,
    refusals: [refusals.not_found],
    rateLimit: { name: 'token', max: 120, windowSeconds: 60 },
  },
} as const satisfies RouteTable;
