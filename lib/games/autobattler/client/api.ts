import { clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';
import type { ModeId } from '../content/modes';
import type { autobattlerRoutes } from '../contract';
import type { Difficulty } from '../rules/state';

export const client = clientFor<typeof autobattlerRoutes>(request);

export const api = {
  create: (difficulty: Difficulty, mode: ModeId = 'full') =>
    client.post('/api/autobattler/games', { body: { difficulty, mode } }),

  list: () => client.get('/api/autobattler/games', { query: {} }),

  read: (game_id: string) =>
    client.get('/api/autobattler/games/{game_id}', { params: { game_id } }),
};
