import { and, eq } from 'drizzle-orm';
import { attempts, challenges } from '@/db/schema/match3';
import { implement } from '@/lib/platform/api/app';
import { refusals } from '@/lib/platform/api/refusal';
import { match3Routes } from '../contract';
import { listCampaigns, readCampaign } from './catalogue';
import { listChallenges } from './challenge-list';
import {
  createChallenge,
  explainMissing,
  readChallenge,
  readDaily,
  startChallenge,
} from './challenges';
import { galleryEndpoints } from './gallery';
import { rankCampaign } from './leaderboard';
import { readOutlook, startLevel } from './level-attempts';
import { ownLevelEndpoints } from './own-levels';
import { findCurrent, readOverview, readProgress, readStats } from './progress';
import { finish, reportMoves } from './results';
import { collectGifts, openChest, readBoosters } from './rewards';

const playEndpoints = implement(match3Routes, {
  campaigns: listCampaigns,
  campaign: (caller, { params }) => readCampaign(caller, params.id),
  progress: (caller, { params }) => readProgress(caller, params.id),
  leaderboard: (caller, { params, query }) =>
    rankCampaign(caller, params.id, query.friends === 'true'),
  stats: readStats,
  overview: readOverview,
  current: findCurrent,

  boosters: readBoosters,
  collectGifts,
  openChest: (caller, { params }) => openChest(caller, params.id, params.number),

  startLevel: (caller, { params, body }) =>
    startLevel(caller, params.id, params.levelId, body.resume),
  finishLevel: (caller, { params: { id, levelId }, body }) =>
    finish(caller, and(eq(attempts.campaignId, id), eq(attempts.levelId, levelId)), body),
  outlook: (caller, { params }) => readOutlook(caller, params.id, params.levelId),
  reportMoves: (caller, { params, body }) => reportMoves(caller, { attemptId: params.id, ...body }),

  daily: async (caller, { query }) =>
    (await readDaily(caller, query.friends === 'true', query.day)) ?? refusals.not_found,
  challenge: async (caller, { params, query }) =>
    (await readChallenge(caller, eq(challenges.id, params.id), query.friends === 'true')) ??
    explainMissing(caller, params.id),
  listChallenges: (caller, { query }) => listChallenges(caller, query.page),
  createChallenge: (caller, { body }) => createChallenge(caller, body),
  startChallenge: (caller, { params, body }) => startChallenge(caller, params.id, body.resume),
  finishChallenge: (caller, { params, body }) =>
    finish(caller, eq(attempts.challengeId, params.id), body),
});

export const match3Endpoints = [...playEndpoints, ...ownLevelEndpoints, ...galleryEndpoints];
