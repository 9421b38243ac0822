import { and, desc, eq, gt, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { listingOf } from '@/db/listing';
import { moveRows, reassignRows } from '@/db/move-rows';
import {
  attempts,
  boosters,
  campaignProgress,
  campaigns,
  challenges,
  entries,
  levelProgress,
  levels,
  likes,
  rewards,
} from '@/db/schema/match3';
import type { Campaign, GameData, Score } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import { PARTY_LIFETIME } from '@/lib/platform/retention';
import { dayOf } from '@/lib/platform/time';
import { textIn } from '../describe';
import { match3Progress } from './achievements';
import { subjectOf } from './attempts';
import { CAMPAIGN_ORDER, IS_PRESENT, LEVEL_ORDER } from './catalogue';
import { describeDaily } from './daily-runs';
import { isChestOf } from './rewards';
import { mergeStocks } from './stock';

const MAX_LISTED_ENTRIES = 30;

export const match3Data: GameData = {
  name: 'match3',
  title: { en: 'Match-3', de: 'Match-3' },
  progress: match3Progress,
  runs: { describe: describeDaily },

  merge: (merger) => [
    moveRows(
      levelProgress.playerId,
      merger,
      [levelProgress.attempts, 'sum'],
      [levelProgress.wins, 'sum'],
      [levelProgress.stars, 'greatest'],
      [levelProgress.bestScore, 'greatest'],
      [levelProgress.fewestMoves, 'least'],
      [levelProgress.scoreRemovedAt, 'greatest'],
      [levelProgress.lastOpenedAt, 'greatest'],
    ),
    moveRows(campaignProgress.playerId, merger),
    recountTotals(merger.accountId),
    reassignRows(attempts.playerId, merger),
    // Only a first attempt ranks, so a guest's practice never replaces the account's entry.
    moveRows(entries.playerId, merger),
    reassignRows(challenges.creatorId, merger),
    moveRows(likes.playerId, merger),
    ...mergeStocks(merger),
  ],

  export: (playerId) => ({
    campaigns: listingOf(campaignProgress.playerId, playerId, [campaignProgress.campaignId]),
    levels: listingOf(levelProgress.playerId, playerId, [levelProgress.levelId]),
    attempts: listingOf(attempts.playerId, playerId, [attempts.startedAt, attempts.id], {
      // One with the most moves has 32 kB.
      pageRows: 32,
    }),
    challenges: listingOf(challenges.creatorId, playerId, [challenges.id], { pageRows: 100 }),
    challengeEntries: listingOf(entries.playerId, playerId, [entries.challengeId]),
    likes: listingOf(likes.playerId, playerId, [likes.challengeId]),
    boosters: listingOf(boosters.playerId, playerId, [boosters.playerId]),
    rewards: listingOf(rewards.playerId, playerId, [rewards.name]),
  }),

  erase: (playerId) => [
    db()
      .delete(challenges)
      .where(and(eq(challenges.creatorId, playerId), isNotNull(challenges.authorScore))),
  ],

  reset: (playerId) =>
    [attempts, levelProgress, campaignProgress, entries, boosters, rewards].map((table) =>
      db().delete(table).where(eq(table.playerId, playerId)),
    ),

  campaigns: { list: listCampaigns, reset: resetCampaign },
  scores: { list: listScores, remove: removeScore },

  // A race's boards that somebody has played stay with their attempts.
  cleanUp: (now) => [
    db().execute(sql`
      delete from ${challenges} as board
      where round_id is not null and created_at < ${new Date(now - PARTY_LIFETIME).toISOString()}
        and not exists (select from ${attempts} where challenge_id = board.id)`),
  ],

  countLive: (since) =>
    db().$count(attempts, and(isNull(attempts.finishedAt), gt(attempts.startedAt, since))),
};

function recountTotals(playerId: string): Statement {
  return db().execute(sql`
    update ${campaignProgress} as totals set (total_score, total_stars, levels_completed) = (
      select coalesce(sum(best_score), 0), coalesce(sum(stars), 0), count(*) filter (where stars > 0)
      from ${levelProgress} as best join ${levels} as level on level.id = best.level_id
      where best.player_id = totals.player_id and level.campaign_id = totals.campaign_id
        and not level.is_removed)
    where player_id = ${playerId}`);
}

async function listCampaigns(language: Language): Promise<Campaign[]> {
  const [campaignRows, levelRows] = await db().batch([
    db()
      .select()
      .from(campaigns)
      .where(eq(campaigns.isDraft, false))
      .orderBy(...CAMPAIGN_ORDER),
    db()
      .select({ levelId: levels.id, campaignId: levels.campaignId, name: levels.name })
      .from(levels)
      .where(IS_PRESENT)
      .orderBy(...LEVEL_ORDER),
  ]);
  return campaignRows.map(({ id, name }) => ({
    id: String(id),
    name: textIn(name, language),
    levels: levelRows
      .filter(({ campaignId }) => campaignId === id)
      .map((level) => ({
        subject: subjectOf({ ...level, challengeId: null }),
        name: textIn(level.name, language),
      })),
  }));
}

function resetCampaign(playerId: string, id: string): Statement[] {
  const campaignId = Number(id);
  const itsLevels = db()
    .select({ id: levels.id })
    .from(levels)
    .where(eq(levels.campaignId, campaignId));
  return [
    db()
      .delete(attempts)
      .where(and(eq(attempts.playerId, playerId), eq(attempts.campaignId, campaignId))),
    db()
      .delete(levelProgress)
      .where(and(eq(levelProgress.playerId, playerId), inArray(levelProgress.levelId, itsLevels))),
    db()
      .delete(campaignProgress)
      .where(
        and(eq(campaignProgress.playerId, playerId), eq(campaignProgress.campaignId, campaignId)),
      ),
    db().delete(rewards).where(isChestOf(playerId, campaignId)),
  ];
}

async function listScores(playerId: string, language: Language): Promise<Score[]> {
  const [won, entered] = await db().batch([
    db()
      .select({
        id: levels.id,
        level: levels.name,
        campaign: campaigns.name,
        value: levelProgress.bestScore,
      })
      .from(levelProgress)
      .innerJoin(levels, eq(levels.id, levelProgress.levelId))
      .innerJoin(campaigns, eq(campaigns.id, levels.campaignId))
      .where(and(eq(levelProgress.playerId, playerId), gt(levelProgress.bestScore, 0)))
      .orderBy(...CAMPAIGN_ORDER, ...LEVEL_ORDER),
    db()
      .select({ id: challenges.id, createdAt: challenges.createdAt, value: entries.score })
      .from(entries)
      .innerJoin(challenges, eq(challenges.id, entries.challengeId))
      .where(
        and(
          eq(entries.playerId, playerId),
          gt(entries.score, 0),
          eq(entries.isRemoved, false),
          isNull(challenges.day),
        ),
      )
      .orderBy(desc(challenges.createdAt))
      .limit(MAX_LISTED_ENTRIES),
  ]);
  const challenge = { en: 'Challenge of', de: 'Herausforderung vom' }[language];
  return [
    ...won.map(({ id, level, campaign, value }) => {
      return {
        id: `level:${id}`,
        name: `${textIn(campaign, language)}: ${textIn(level, language)}`,
        value,
      };
    }),
    ...entered.map(({ id, createdAt, value }) => {
      return { id: `challenge:${id}`, name: `${challenge} ${dayOf(createdAt)}`, value };
    }),
  ];
}

/** The rows stay: a level's stars keep the next ones open, and an entry keeps a second try out. */
function removeScore(playerId: string, scoreId: string): Statement[] {
  const [kind, id = ''] = scoreId.split(':');
  if (kind === 'challenge') {
    return [
      db()
        .update(entries)
        .set({ isRemoved: true })
        .where(and(eq(entries.playerId, playerId), eq(entries.challengeId, id))),
    ];
  }
  return [
    db()
      .update(levelProgress)
      .set({ bestScore: 0, stars: 1, fewestMoves: null, scoreRemovedAt: Date.now() })
      .where(and(eq(levelProgress.playerId, playerId), eq(levelProgress.levelId, Number(id)))),
    recountTotals(playerId),
  ];
}
