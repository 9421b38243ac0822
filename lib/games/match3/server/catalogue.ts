import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { campaigns, levels, objectives } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import type { Language } from '@/lib/platform/language';
import type { Stage } from '../content/design';
import type { CampaignSummary } from '../contract';
import { describe, textIn } from '../describe';
import de from '../messages/de.json';
import en from '../messages/en.json';
import type { Level } from '../rules/level';
import type { Objective } from '../rules/objectives';

const MAX_CAMPAIGNS = 200;
const OBJECTIVE_WORDS = { de: de.objective, en: en.objective };

type CampaignRow = typeof campaigns.$inferSelect;
type LevelRow = typeof levels.$inferSelect;
type ObjectiveRow = typeof objectives.$inferSelect;

export const CAMPAIGN_ORDER = [campaigns.position, campaigns.id] as const;
export const LEVEL_ORDER = [levels.position, levels.id] as const;

export async function listCampaigns(caller: Caller): Promise<CampaignSummary[]> {
  const [rows] = await caller.read(
    db()
      .select()
      .from(campaigns)
      .where(eq(campaigns.isActive, true))
      .orderBy(...CAMPAIGN_ORDER)
      .limit(MAX_CAMPAIGNS),
  );
  return rows.map((row) => summaryOf(row, caller.visit.language));
}

export async function readCampaign(caller: Caller, id: number) {
  const { language } = caller.visit;
  const [[campaign], levelRows, objectiveRows] = await caller.read(
    selectCampaign(id),
    db()
      .select()
      .from(levels)
      .where(eq(levels.campaignId, id))
      .orderBy(...LEVEL_ORDER),
    db()
      .select({ objective: objectives })
      .from(objectives)
      .innerJoin(levels, eq(levels.id, objectives.levelId))
      .where(eq(levels.campaignId, id))
      .orderBy(objectives.position),
  );
  if (!campaign) {
    return refusals.not_found;
  }

  const allObjectives = objectiveRows.map(({ objective }) => objective);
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
      objectives: levelOf(row, allObjectives).objectives.map((objective) => ({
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

/** The queries whose results `stageFrom` takes. */
export function selectStage(campaignId: number, levelId: number) {
  const inCampaign = eq(levels.campaignId, campaignId);
  return [
    selectCampaign(campaignId),
    db()
      .select({ id: levels.id })
      .from(levels)
      .where(inCampaign)
      .orderBy(...LEVEL_ORDER),
    db()
      .select()
      .from(levels)
      .where(and(inCampaign, eq(levels.id, levelId))),
    db()
      .select()
      .from(objectives)
      .where(eq(objectives.levelId, levelId))
      .orderBy(objectives.position),
  ] as const;
}

/** The level as it is now, and the ids of all its campaign's levels in order. */
export function stageFrom(
  [campaign]: readonly CampaignRow[],
  siblings: readonly { id: number }[],
  [row]: readonly LevelRow[],
  objectiveRows: readonly ObjectiveRow[],
): { stage: Stage; levelIds: number[] } | undefined {
  if (!campaign || !row) {
    return undefined;
  }
  const levelIds = siblings.map(({ id }) => id);
  const stage = {
    name: row.name,
    number: levelIds.indexOf(row.id) + 1,
    theme: campaign.theme,
    role: row.role,
    level: levelOf(row, objectiveRows),
  };
  return { stage, levelIds };
}

function levelOf(row: LevelRow, objectiveRows: readonly ObjectiveRow[]): Level {
  const { layout, gemKinds, moveLimit, timeLimit } = row;
  return {
    layout,
    gemKinds,
    moveLimit,
    timeLimit,
    objectives: objectiveRows.filter(({ levelId }) => levelId === row.id).map(objectiveOf),
    starScores: [row.twoStarScore, row.threeStarScore],
  };
}

function objectiveOf({ type, subject, operator, target, description }: ObjectiveRow): Objective {
  return { type, subject, operator, target, description: description ?? undefined } as Objective;
}

function summaryOf({ id, name, description, theme }: CampaignRow, language: Language) {
  return { id, name: textIn(name, language), description: textIn(description, language), theme };
}
