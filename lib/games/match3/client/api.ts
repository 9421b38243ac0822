import { request } from '@/lib/platform/browser/player';
import type {
  Campaign,
  CampaignSummary,
  Challenge,
  Leaderboard,
  Progress,
  Stats,
} from '../contract';
import type { Attempt } from '../shapes';

const ROOT = '/api/match3';

export interface LevelPlace {
  readonly campaignId: number;
  readonly levelId: number;
}

/** Where an attempt is started and handed in. */
export type Place = LevelPlace | { readonly challengeId: string };

export function pathOf(place: Place): string {
  return 'challengeId' in place
    ? `${ROOT}/challenges/${encodeURIComponent(place.challengeId)}`
    : `${ROOT}/campaigns/${place.campaignId}/levels/${place.levelId}`;
}

export const api = {
  campaigns: () => request<CampaignSummary[]>('GET', `${ROOT}/campaigns`),
  campaign: (id: number) => request<Campaign>('GET', `${ROOT}/campaigns/${id}`),
  progress: (id: number) => request<Progress>('GET', `${ROOT}/campaigns/${id}/progress`),
  leaderboard: (id: number, isAmongFriends = false) =>
    request<Leaderboard>('GET', `${ROOT}/campaigns/${id}/leaderboard?friends=${isAmongFriends}`),
  stats: () => request<Stats>('GET', `${ROOT}/stats`),
  current: () => request<LevelPlace>('GET', `${ROOT}/current`),
  daily: () => request<Challenge>('GET', `${ROOT}/daily`),
  challenge: (challengeId: string) => request<Challenge>('GET', pathOf({ challengeId })),

  friendsInChallenge: (challengeId: string) =>
    request<Challenge>('GET', `${pathOf({ challengeId })}?friends=true`),

  createChallenge: (body: LevelPlace | { attemptId: string }) =>
    request<{ id: string }>('POST', `${ROOT}/challenges`, { body }),

  reportLevel: (id: string, note: string) =>
    request('POST', `${ROOT}/own-levels/${id}/reports`, { body: { note } }),
  takeDownLevel: (id: string) =>
    request('POST', `/api/admin/match3/own-levels/${id}/take-down`, { body: {} }),

  start: (place: Place) =>
    request<Attempt>('POST', `${pathOf(place)}/attempts`, { body: { resume: true } }),

  reportMoves: ({ attemptId, moves }: Attempt) =>
    request('POST', `${ROOT}/attempts/${attemptId}/moves`, {
      body: { moves },
      attempts: 1,
      keepalive: true,
    }),
};
