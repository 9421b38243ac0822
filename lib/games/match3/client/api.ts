import { clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';
import type { match3Routes } from '../contract';
import type { match3EditorRoutes } from '../editor/contract';
import type { Result } from '../rules/game';
import type { Attempt } from '../shapes';

export const client = clientFor<typeof match3Routes | typeof match3EditorRoutes>(request);

export interface LevelPlace {
  readonly campaignId: number;
  readonly levelId: number;
}

/** Where an attempt is started and handed in. */
export type Place = LevelPlace | { readonly challengeId: string };

/** Equal for two places that are the same. */
export function pathOf(place: Place): string {
  return 'challengeId' in place
    ? `/api/match3/challenges/${encodeURIComponent(place.challengeId)}`
    : `/api/match3/campaigns/${place.campaignId}/levels/${place.levelId}`;
}

export const api = {
  campaigns: () => client.get('/api/match3/campaigns'),
  campaign: (id: number) => client.get('/api/match3/campaigns/{id}', { params: { id } }),
  progress: (id: number) => client.get('/api/match3/campaigns/{id}/progress', { params: { id } }),
  current: () => client.get('/api/match3/current'),
  outlook: ({ campaignId: id, levelId }: LevelPlace) =>
    client.get('/api/match3/campaigns/{id}/levels/{levelId}/outlook', { params: { id, levelId } }),

  challenge: (id: string) => client.get('/api/match3/challenges/{id}', { params: { id } }),

  createChallenge: (body: LevelPlace | { attemptId: string }) =>
    client.post('/api/match3/challenges', { body }),

  boosters: () => client.get('/api/match3/boosters'),
  openChest: (id: number, number: number) =>
    client.post('/api/match3/campaigns/{id}/chests/{number}', { params: { id, number }, body: {} }),
  collectGifts: () => client.post('/api/match3/gifts', { body: {} }),

  setListed: (id: string, isListed: boolean) =>
    client.post('/api/match3/own-levels/{id}/listing', { params: { id }, body: { isListed } }),
  setLiked: (id: string, isLiked: boolean) =>
    client.post('/api/match3/own-levels/{id}/like', { params: { id }, body: { isLiked } }),
  reportLevel: (id: string, note: string) =>
    client.post('/api/match3/own-levels/{id}/reports', { params: { id }, body: { note } }),
  takeDownLevel: (id: string) =>
    client.post('/api/admin/match3/own-levels/{id}/take-down', { params: { id }, body: {} }),

  start(place: Place) {
    const body = { resume: true };
    return 'challengeId' in place
      ? client.post('/api/match3/challenges/{id}/attempts', {
          params: { id: place.challengeId },
          body,
        })
      : client.post('/api/match3/campaigns/{id}/levels/{levelId}/attempts', {
          params: { id: place.campaignId, levelId: place.levelId },
          body,
        });
  },

  /** For an attempt that is over, the answer is its first result. */
  handIn(attempt: Attempt) {
    const { method, path, body } = resultRequest(attempt);
    return request<Result>(method, path, { body });
  },

  reportMoves: ({ attemptId, moves }: Attempt) =>
    client.post('/api/match3/attempts/{id}/moves', {
      params: { id: attemptId },
      body: { moves },
      attempts: 1,
      keepalive: true,
    }),
};

/** For the outbox. */
export function resultRequest({ home, attemptId, moves }: Attempt) {
  const body = { attemptId, moves };
  return 'challengeId' in home
    ? client.plan.post('/api/match3/challenges/{id}/progress', {
        params: { id: home.challengeId },
        body,
      })
    : client.plan.post('/api/match3/campaigns/{id}/levels/{levelId}/progress', {
        params: { id: home.campaignId, levelId: home.levelId },
        body,
      });
}
