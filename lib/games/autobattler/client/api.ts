import type { RequestOptions } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import type { GameList, State } from '../contract';
import type { Difficulty } from '../rules/state';

const GAMES = '/api/autobattler/games';

export const api = {
  create: (difficulty: Difficulty) => request<State>('POST', GAMES, { body: { difficulty } }),

  list: (cursor: string | null) =>
    request<GameList>('GET', cursor ? `${GAMES}?cursor=${cursor}` : GAMES),

  read: (id: string) => request<State>('GET', `${GAMES}/${encodeURIComponent(id)}`),

  change: (id: string, route: 'action' | 'autoplay', options: RequestOptions) =>
    request<State>('POST', `${GAMES}/${id}/${route}`, options),
};
