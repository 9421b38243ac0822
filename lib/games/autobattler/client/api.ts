import { type CallOptions, clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';
import type { autobattlerRoutes } from '../contract';
import type { Difficulty } from '../rules/state';
import type { Order } from './prediction';

export const client = clientFor<typeof autobattlerRoutes>(request);

type Change = CallOptions & { readonly body: Order & { readonly version: number } };

export const api = {
  create: (difficulty: Difficulty) =>
    client.post('/api/autobattler/games', { body: { difficulty } }),

  read: (game_id: string) =>
    client.get('/api/autobattler/games/{game_id}', { params: { game_id } }),

  /** The order decides the route. */
  change(game_id: string, _route: 'action' | 'autoplay', { body, ...options }: Change) {
    const input = { ...options, params: { game_id } };
    return 'rounds' in body
      ? client.post('/api/autobattler/games/{game_id}/autoplay', { ...input, body })
      : client.post('/api/autobattler/games/{game_id}/action', { ...input, body });
  },
};
