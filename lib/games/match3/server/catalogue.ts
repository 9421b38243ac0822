import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { campaigns, levels, objectives } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import type { Language } from '@/lib/platform/language';
import type { Stage } from '../content/design';
import type { CampaignSummary } from '../contract';
import { describe, textIn } from '../describe';
import { type LevelPlan, planOf, rulesOf } from '../editor/plans';
import de from '../messages/de.json';
import en from '../messages/en.json';
import type { Objective } from '../rules/objectives';

export const MAX_CAMPAIGNS = 200;
const OBJECTIVE_WORDS = { de: de.objective, en: en.objective };

export type CampaignRow = typeof campaigns.$inferSelect;
export type LevelRow = Awaited<ReturnType<typeof selectLevels>>[number];

export const CAMPAIGN_ORDER = [campaigns.position, campaigns.id] as const;
export const LEVEL_ORDER = [levels.position, levels.id] as const;
export const IS_PRESENT = eq(levels.isRemoved, false);
/** For a query on `campaigns`. */
export const LEVEL_COUNT = sql<number>`(
  select count(*)::int from ${levels} as own
  where own.campaign_id = ${campaigns}.id and not own.is_removed)`;
export const IS_OF_ACTIVE_CAMPAIGN = and(
  eq(campaigns.id, levels.campaignId),
  eq(campaigns.isActive, true),
);

export async function listCampaigns(caller: Caller): Promise<CampaignSummary[]> {
  const [rows] = await caller.read(
    db()
      .select()
      .from(campaigns)
      .where(eq(campaigns.isActive, true))
      .orderBy(...CAMPAIGN_ORDER)
      .limit(MAX_CAMPAIGNS),
  );
  return rows.map((row) => summaryOf(row, caller.request.language));
}

export async function readCampaign(caller: Caller, id: number) {
  const { language } = caller.request;
  const [[campaign], levelRows] = await caller.read(
    selectCampaign(id),
    selectLevels(and(eq(levels.campaignId, id), IS_PRESENT)),
  );
  if (!campaign) {
    return refusals.not_found;
  }

  return {
    ...summaryOf(campaign, language),
    levels: levelRows.map((row) => ({
      id: row.id,
      name: textIn(row.name, language),
      role: row.role,
      width: row.layout[0]?.length ?? 0,
      height: row.layout.length,
      moveLimit: row.moveLimit,
      timeLimit: row.timeLimit,
      objectives: planFrom(row).objectives.map((objective) => ({
        ...objective,
        description: describe(objective, OBJECTIVE_WORDS[language], language),
      })),
    })),
  };
}

/** No row if the campaign is unknown or inactive. */
export function selectCampaign(id: number) {
  return db()
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.id, id), eq(campaigns.isActive, true)));
}

/** In order. The objectives come in the same statement, so that an edit is seen whole or not at all. */
export function selectLevels(which: SQL | undefined) {
  const objectivesOfLevel = sql<(typeof objectives.$inferSelect)[]>`(
    select coalesce(json_agg(own order by own.position), '[]')
    from ${objectives} as own where own.level_id = ${levels}.id)`;
  return db()
    .select({ ...getTableColumns(levels), objectives: objectivesOfLevel })
    .from(levels)
    .where(which)
    .orderBy(...LEVEL_ORDER);
}

/** The queries whose results `stageFrom` takes. */
export function selectStage(campaignId: number, levelId: number) {
  const inCampaign = eq(levels.campaignId, campaignId);
  return [
    selectCampaign(campaignId),
    db()
      .select({ id: levels.id, isRemoved: levels.isRemoved })
      .from(levels)
      .where(inCampaign)
      .orderBy(...LEVEL_ORDER),
    selectLevels(and(inCampaign, eq(levels.id, levelId), IS_PRESENT)),
  ] as const;
}

/** The level as it is now, and the ids of all its campaign's levels in order. */
export function stageFrom(
  [campaign]: readonly CampaignRow[],
  siblings: readonly Pick<LevelRow, 'id' | 'isRemoved'>[],
  [row]: readonly LevelRow[],
): { stage: Stage; levelIds: number[] } | undefined {
  if (!campaign || !row) {
    return undefined;
  }
  const levelIds = siblings.filter(({ isRemoved }) => !isRemoved).map(({ id }) => id);
  const stage = {
    name: row.name,
    number: levelIds.indexOf(row.id) + 1,
    theme: campaign.theme,
    role: row.role,
    level: rulesOf(planFrom(row)),
  };
  return { stage, levelIds };
}

/** Different levels of the active campaigns. Normal, untimed ones that the bot has won come first. */
export async function drawStages(count: number, among?: SQL): Promise<Stage[]> {
  const drawn = await db()
    .select({ campaignId: levels.campaignId, levelId: levels.id })
    .from(levels)
    .innerJoin(campaigns, IS_OF_ACTIVE_CAMPAIGN)
    .where(and(IS_PRESENT, among))
    .orderBy(
      levels.isUnbeaten,
      sql`${levels.role} = 'normal' and ${levels.timeLimit} is null desc, random()`,
    )
    .limit(count);
  const found = await Promise.all(
    drawn.map(({ campaignId, levelId }) => db().batch(selectStage(campaignId, levelId))),
  );
  return found.flatMap((rows) => stageFrom(...rows)?.stage ?? []);
}

export function planFrom(row: LevelRow): LevelPlan {
  return planOf({
    ...row,
    tracks: row.tracks ?? undefined,
    fuse: row.fuse ?? undefined,
    objectives: row.objectives.map(
      ({ type, subject, formula, operator, target, description }) =>
        ({
          type,
          subject,
          ...(formula && { formula }),
          operator,
          target,
          description: description ?? undefined,
        }) as Objective,
    ),
    starScores: [row.twoStarScore, row.threeStarScore],
  });
}

export function summaryOf(
  { id, name, description, theme, difficulty }: CampaignRow,
  language: Language,
) {
  return {
    id,
    name: textIn(name, language),
    description: textIn(description, language),
    theme,
    difficulty,
  };
}
