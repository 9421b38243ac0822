import {
  and,
  count,
  desc,
  eq,
  getTableColumns,
  isNotNull,
  isNull,
  type SQL,
  sql,
} from 'drizzle-orm';
import { db } from '@/db/client';
import {
  attempts,
  campaignProgress,
  campaigns,
  challenges,
  entries,
  levelProgress,
  levels,
} from '@/db/schema/match3';
import { max, sum } from '@/lib/engine/math';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import type { Overview, Stats } from '../contract';
import { currentLevel } from '../rules/progress';
import {
  CAMPAIGN_ORDER,
  IS_PRESENT,
  LEVEL_COUNT,
  LEVEL_ORDER,
  selectCampaign,
  summaryOf,
} from './catalogue';
import { chestsFrom, selectChests } from './rewards';

const NO_TOTALS = { totalScore: 0, totalStars: 0, levelsCompleted: 0 };

const totalsFields = {
  totalScore: campaignProgress.totalScore,
  totalStars: campaignProgress.totalStars,
  levelsCompleted: campaignProgress.levelsCompleted,
};

export function selectLevelProgress(playerId: string, which: SQL | undefined) {
  const { playerId: _, lastOpenedAt: __, ...shown } = getTableColumns(levelProgress);
  return db()
    .select(shown)
    .from(levelProgress)
    .innerJoin(levels, eq(levels.id, shown.levelId))
    .where(and(eq(levelProgress.playerId, playerId), which))
    .orderBy(...LEVEL_ORDER);
}

export async function readProgress(caller: Caller, campaignId: number) {
  const { playerId } = caller;
  const [[campaign], [totals = NO_TOTALS], attempted, ...chestRows] = await caller.read(
    selectCampaign(campaignId),
    db()
      .select(totalsFields)
      .from(campaignProgress)
      .where(
        and(eq(campaignProgress.playerId, playerId), eq(campaignProgress.campaignId, campaignId)),
      ),
    selectLevelProgress(playerId, and(eq(levels.campaignId, campaignId), IS_PRESENT)),
    ...selectChests(playerId, campaignId),
  );
  const chests = chestsFrom(campaignId, ...chestRows);
  return campaign ? { ...totals, chests, levels: attempted } : refusals.not_found;
}

export async function readOverview(caller: Caller): Promise<Overview> {
  const [rows] = await caller.read(
    db()
      .select({ campaign: campaigns, levelCount: LEVEL_COUNT, totals: totalsFields })
      .from(campaigns)
      .leftJoin(
        campaignProgress,
        and(
          eq(campaignProgress.campaignId, campaigns.id),
          eq(campaignProgress.playerId, caller.playerId),
        ),
      )
      .where(eq(campaigns.isActive, true))
      .orderBy(...CAMPAIGN_ORDER),
  );
  return rows.map(({ campaign, levelCount, totals }) => ({
    ...summaryOf(campaign, caller.request.language),
    levelCount,
    ...(totals ?? NO_TOTALS),
  }));
}

export async function readStats(caller: Caller): Promise<Stats> {
  const { playerId } = caller;
  const [played, attempted, [dailies]] = await caller.read(
    db()
      .select({ campaignId: campaignProgress.campaignId, levelCount: count(), ...totalsFields })
      .from(campaignProgress)
      .innerJoin(levels, and(eq(levels.campaignId, campaignProgress.campaignId), IS_PRESENT))
      .where(eq(campaignProgress.playerId, playerId))
      .groupBy(campaignProgress.playerId, campaignProgress.campaignId)
      .orderBy(campaignProgress.campaignId),
    selectLevelProgress(playerId, IS_PRESENT),
    db()
      .select({ played: count() })
      .from(entries)
      .innerJoin(challenges, eq(challenges.id, entries.challengeId))
      .where(
        and(
          eq(entries.playerId, playerId),
          eq(entries.isFinished, true),
          isNotNull(challenges.day),
        ),
      ),
  );
  return {
    totalScore: sum(played.map(({ totalScore }) => totalScore)),
    totalStars: sum(played.map(({ totalStars }) => totalStars)),
    levelsCompleted: sum(played.map(({ levelsCompleted }) => levelsCompleted)),
    campaignsCompleted: played.filter((one) => one.levelsCompleted >= one.levelCount).length,
    threeStarLevels: attempted.filter(({ stars }) => stars === 3).length,
    attempts: sum(attempted.map((level) => level.attempts)),
    wins: sum(attempted.map(({ wins }) => wins)),
    bestScore: max(0, ...attempted.map(({ bestScore }) => bestScore)),
    dailiesPlayed: dailies?.played ?? 0,
    campaigns: played,
  };
}

export async function findCurrent(caller: Caller) {
  const { playerId } = caller;
  const [all, [lastAttempt]] = await caller.read(
    db()
      .select({
        campaignId: levels.campaignId,
        levelId: levels.id,
        stars: sql<number>`coalesce(${levelProgress.stars}, 0)`,
      })
      .from(levels)
      .innerJoin(campaigns, and(eq(campaigns.id, levels.campaignId), eq(campaigns.isActive, true)))
      .leftJoin(
        levelProgress,
        and(eq(levelProgress.levelId, levels.id), eq(levelProgress.playerId, playerId)),
      )
      .where(IS_PRESENT)
      .orderBy(...CAMPAIGN_ORDER, ...LEVEL_ORDER),
    db()
      .select({
        campaignId: sql<number>`${attempts.campaignId}`,
        levelId: levelProgress.levelId,
        isOpen: isNull(attempts.finishedAt).mapWith(Boolean),
      })
      .from(attempts)
      .innerJoin(
        levelProgress,
        and(eq(levelProgress.playerId, playerId), eq(levelProgress.levelId, attempts.levelId)),
      )
      .where(eq(attempts.playerId, playerId))
      .orderBy(desc(levelProgress.lastOpenedAt), desc(attempts.startedAt))
      .limit(1),
  );
  const current = currentLevel(all, lastAttempt);
  return current
    ? { campaignId: current.campaignId, levelId: current.levelId }
    : refusals.not_found;
}
