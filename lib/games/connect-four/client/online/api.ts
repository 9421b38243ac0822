import { type CallOptions, clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';
import type { connectFourRoutes, NewGame } from '../../contract';
import type { Pool } from '../../rules/terms';

export const client = clientFor<typeof connectFourRoutes>(request);

/** What a player can do with a button. */
export type PlayerAction =
  | 'call-off'
  | 'close-lobby'
  | 'leave'
  | 'resign'
  | 'offer-draw'
  | 'decline-draw'
  | 'decline-rematch';
type GameAction = PlayerAction | 'claim-absence' | 'withdraw-claim';

export const api = {
  create: (body: NewGame) => client.post('/api/connect-four/games', { body }),

  join: (gameCode: string, playerName?: string) =>
    client.post('/api/connect-four/join', { body: { playerName, gameCode } }),

  allowWatching: (id: string, allowed: boolean) =>
    client.post('/api/connect-four/games/{id}/watching', { params: { id }, body: { allowed } }),

  read: (id: string) => client.get('/api/connect-four/games/{id}', { params: { id }, attempts: 1 }),

  peek: (id: string) =>
    client.get('/api/connect-four/games/{id}/peek', { params: { id }, attempts: 1 }),

  act: (id: string, action: GameAction, options?: CallOptions) =>
    client.post(`/api/connect-four/games/{id}/${action}`, { ...options, params: { id }, body: {} }),

  closeLobby: (id: string) =>
    client.post('/api/connect-four/games/{id}/close-lobby', { params: { id }, body: {} }),

  seek: (pool: Pool) => client.post('/api/connect-four/seek', { body: { pool }, attempts: 1 }),

  cancelSeek: () => client.post('/api/connect-four/seek/cancel', { body: {}, keepalive: true }),
};
