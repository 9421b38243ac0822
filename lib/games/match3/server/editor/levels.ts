import { and, eq, gt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { campaignProgress, levelProgress, levels } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { type BotCheck, editorRefusals } from '../../editor/contract';
import { findPlanFault, within } from '../../editor/faults';
import { type LevelPlan, MAX_LEVELS } from '../../editor/plans';
import { type LevelRow, planFrom } from '../catalogue';
import { editAtRevision } from './campaigns';
import { type CheckedLevel, checkWithBot, refuseFault } from './checks';
import { type Decision, editCampaign, isReordering, type LoadedCampaign } from './edits';
import { insertLevels, markRemoved, placeAmong, replaceLevel, reviseCampaign } from './rows';

const { campaign_empty, edited_meanwhile } = editorRefusals;
const TOO_MANY_LEVELS = editorRefusals.too_many_levels.with({ max: MAX_LEVELS });

interface LevelPlace {
  readonly id: number;
  readonly levelId: number;
}

type Submission = BotCheck & { readonly plan: LevelPlan };

export function addLevel(caller: Caller, campaignId: number, submission: Submission) {
  return editCampaign(caller, campaignId, (loaded) => {
    const checked = check(caller, submission);
    return checked instanceof Refusal
      ? checked
      : insertAfter(loaded.all.at(-1), checked, loaded, 'levelAdded');
  });
}

export function copyLevel(caller: Caller, place: LevelPlace) {
  return editLevel(caller, place, (row, loaded) =>
    insertAfter(row, { ...row, plan: planFrom(row) }, loaded, 'levelCopied'),
  );
}

export function saveLevel(
  caller: Caller,
  place: LevelPlace,
  submission: Submission & { readonly revision: number },
) {
  return editLevel(caller, place, (row, loaded) => {
    const checked =
      row.revision === submission.revision ? check(caller, submission) : edited_meanwhile;
    if (checked instanceof Refusal) {
      return checked;
    }
    const names = [loaded.campaign.name, checked.plan.name];
    return { answer: {}, statements: replaceLevel(row, checked), action: 'levelChanged', names };
  });
}

export function setRemoved(
  caller: Caller,
  place: LevelPlace,
  revision: number,
  isRemoved: boolean,
) {
  return editLevel(caller, place, (row, loaded) => {
    const { campaign, present } = loaded;
    if (row.revision !== revision || row.isRemoved === isRemoved) {
      return edited_meanwhile;
    }
    if (isRemoved && campaign.isActive && present.length === 1) {
      return campaign_empty;
    }
    if (!isRemoved && present.length >= MAX_LEVELS) {
      return TOO_MANY_LEVELS;
    }
    return {
      answer: {},
      statements: [
        reviseCampaign(campaign),
        markRemoved(row, isRemoved),
        shiftTotals(row, isRemoved ? -1 : 1),
      ],
      action: isRemoved ? 'levelRemoved' : 'levelRestored',
      names: [campaign.name, row.name],
    };
  });
}

/** Removed levels keep their places, to which they return when restored. */
export function orderLevels(caller: Caller, id: number, revision: number, ids: readonly number[]) {
  return editAtRevision(caller, { id, revision }, ({ campaign, all, present }) => {
    if (!isReordering(ids, present)) {
      return edited_meanwhile;
    }
    const order = all.map((row) => ids[present.indexOf(row)] ?? row.id);
    const reorder = db()
      .update(levels)
      .set({ position: placeAmong(order) })
      .where(eq(levels.campaignId, id));
    return { statements: [reviseCampaign(campaign), reorder], action: 'levelsOrdered' };
  });
}

function editLevel<Answer>(
  caller: Caller,
  { id, levelId }: LevelPlace,
  decide: (row: LevelRow, loaded: LoadedCampaign) => Decision<Answer> | Promise<Decision<Answer>>,
) {
  return editCampaign<Answer>(caller, id, (loaded) => {
    const row = loaded.all.find((level) => level.id === levelId);
    return row ? decide(row, loaded) : refusals.not_found;
  });
}

function check(caller: Caller, submission: Submission): CheckedLevel | Refusal {
  const { plan } = submission;
  const checked =
    refuseFault(caller, within('plan', findPlanFault(plan))) ??
    checkWithBot(caller, [plan], submission);
  return checked instanceof Refusal ? checked : (checked[0] as CheckedLevel);
}

async function insertAfter(
  previous: LevelRow | undefined,
  level: CheckedLevel,
  loaded: LoadedCampaign,
  action: 'levelAdded' | 'levelCopied',
): Promise<Decision<{ id: number }>> {
  const { campaign, present } = loaded;
  if (present.length >= MAX_LEVELS) {
    return TOO_MANY_LEVELS;
  }
  const position = previous?.position ?? 0;
  const makeRoom = db()
    .update(levels)
    .set({ position: sql`${levels.position} + 1` })
    .where(and(eq(levels.campaignId, campaign.id), gt(levels.position, position)));
  const { ids, statements } = await insertLevels(campaign.id, position + 1, [level]);
  return {
    answer: { id: Number(ids[0]) },
    statements: [reviseCampaign(campaign), makeRoom, ...statements],
    action,
    names: [campaign.name, level.plan.name],
  };
}

/** Takes a level's best results out of its winners' totals, or puts them back. */
function shiftTotals({ id, campaignId }: LevelRow, sign: 1 | -1): Statement {
  return db().execute(sql`
    update ${campaignProgress} as total set
      total_score = total_score + ${sign} * best.best_score,
      total_stars = total_stars + ${sign} * best.stars,
      levels_completed = levels_completed + ${sign}
    from ${levelProgress} as best
    where best.level_id = ${id} and best.stars > 0
      and total.player_id = best.player_id and total.campaign_id = ${campaignId}`);
}
