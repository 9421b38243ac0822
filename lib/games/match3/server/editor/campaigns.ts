import { and, eq, getTableColumns } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded } from '@/db/commit';
import { campaigns } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import {
  type BotCheck,
  type EditedCampaign,
  editorRefusals,
  type ListedCampaign,
} from '../../editor/contract';
import { findCampaignFault } from '../../editor/faults';
import { type CampaignDetails, campaignFileOf, type LevelPlan } from '../../editor/plans';
import {
  CAMPAIGN_ORDER,
  type CampaignRow,
  LEVEL_COUNT,
  MAX_CAMPAIGNS,
  planFrom,
} from '../catalogue';
import { checkWithBot, refuseFault } from './checks';
import {
  type Decision,
  type Edit,
  edit,
  editCampaign,
  isReordering,
  type LoadedCampaign,
  loadCampaign,
  selectAllCampaigns,
} from './edits';
import { drawIds, insertLevels, reviseCampaign } from './rows';

const { campaign_empty, edited_meanwhile, not_a_draft, too_many_campaigns } = editorRefusals;

export async function listAllCampaigns(caller: Caller): Promise<ListedCampaign[]> {
  const [rows] = await caller.read(
    db()
      .select({ ...getTableColumns(campaigns), levelCount: LEVEL_COUNT })
      .from(campaigns)
      .orderBy(...CAMPAIGN_ORDER),
  );
  return rows.map((row) => ({ ...summaryOf(row), levelCount: row.levelCount }));
}

export async function readEdited(caller: Caller, id: number): Promise<EditedCampaign | Refusal> {
  const loaded = await loadCampaign(caller, id);
  if (loaded instanceof Refusal) {
    return loaded;
  }
  return {
    ...summaryOf(loaded.campaign),
    levels: loaded.all.map((row) => ({
      id: row.id,
      revision: row.revision,
      isUnbeaten: row.isUnbeaten,
      isRemoved: row.isRemoved,
      plan: planFrom(row),
    })),
  };
}

export async function exportCampaign(caller: Caller, id: number) {
  const loaded = await loadCampaign(caller, id);
  return loaded instanceof Refusal
    ? loaded
    : campaignFileOf(loaded.campaign, loaded.present.map(planFrom));
}

/** A draft at the end of the list: an empty one, or one with a file's levels. */
export function createCampaign(
  caller: Caller,
  source: CampaignDetails & BotCheck & { readonly levels?: readonly LevelPlan[] },
) {
  const { name, description, theme, difficulty, levels: plans } = source;
  return editList(caller, async (all): Promise<Decision<{ id: number }>> => {
    const checked =
      (all.length >= MAX_CAMPAIGNS && too_many_campaigns.with({ max: MAX_CAMPAIGNS })) ||
      refuseFault(caller, findCampaignFault(source)) ||
      checkWithBot(caller, plans ?? [], source);
    if (checked instanceof Refusal) {
      return checked;
    }
    const [id = 0] = await drawIds('campaigns', 1);
    const position = (all.at(-1)?.position ?? 0) + 1;
    const row = {
      id,
      position,
      name,
      description,
      theme,
      difficulty,
      isActive: false,
      isDraft: true,
    };
    const { statements } = await insertLevels(id, 0, checked);
    return {
      answer: { id },
      statements: [db().insert(campaigns).values(row), ...statements],
      action: plans ? 'campaignImported' : 'campaignCreated',
      names: [name],
    };
  });
}

export function orderCampaigns(caller: Caller, previous: number[], ids: number[]) {
  return editList(caller, (all) => {
    if (String(previous) !== String(all.map(({ id }) => id)) || !isReordering(ids, all)) {
      return edited_meanwhile;
    }
    const statements = all.map(({ id, position }) =>
      guarded(
        db()
          .update(campaigns)
          .set({ position: ids.indexOf(id) })
          .where(and(eq(campaigns.id, id), eq(campaigns.position, position))),
      ),
    );
    return { answer: {}, statements, action: 'campaignsOrdered', names: [] };
  });
}

export function describeCampaign(
  caller: Caller,
  id: number,
  { revision, ...details }: CampaignDetails & { readonly revision: number },
) {
  return editAtRevision(
    caller,
    { id, revision },
    ({ campaign }) =>
      refuseFault(caller, findCampaignFault(details)) ?? {
        statements: [reviseCampaign(campaign, details)],
        action: 'campaignChanged',
      },
  );
}

export function setActive(caller: Caller, id: number, revision: number, isActive: boolean) {
  return editAtRevision(caller, { id, revision }, ({ campaign, present }) => {
    if (isActive && present.length === 0) {
      return campaign_empty;
    }
    return {
      statements: [reviseCampaign(campaign, { isActive, isDraft: campaign.isDraft && !isActive })],
      action: isActive ? 'campaignActivated' : 'campaignDeactivated',
    };
  });
}

/** Only a draft, because the players' results would go with any other. */
export function discardDraft(caller: Caller, id: number, revision: number) {
  return editAtRevision(caller, { id, revision }, ({ campaign }) => {
    const statements = [
      reviseCampaign(campaign),
      db().delete(campaigns).where(eq(campaigns.id, id)),
    ];
    return campaign.isDraft ? { statements, action: 'campaignDiscarded' } : not_a_draft;
  });
}

/** An edit of a campaign as its admin last saw it. */
export function editAtRevision(
  caller: Caller,
  seen: Pick<CampaignRow, 'id' | 'revision'>,
  decide: (loaded: LoadedCampaign) => Pick<Edit<object>, 'statements' | 'action'> | Refusal,
) {
  return editCampaign(caller, seen.id, (loaded) => {
    const { revision, name } = loaded.campaign;
    const decision = revision === seen.revision ? decide(loaded) : edited_meanwhile;
    return decision instanceof Refusal ? decision : { ...decision, answer: {}, names: [name] };
  });
}

function editList<Answer>(
  caller: Caller,
  decide: (all: CampaignRow[]) => Decision<Answer> | Promise<Decision<Answer>>,
) {
  return edit(caller, async () => (await caller.read(selectAllCampaigns()))[0], decide);
}

function summaryOf({
  id,
  name,
  description,
  theme,
  difficulty,
  isActive,
  isDraft,
  revision,
}: CampaignRow) {
  const dormant = isDraft ? 'draft' : 'inactive';
  return {
    id,
    name,
    description,
    theme,
    difficulty,
    status: isActive ? 'active' : dormant,
    revision,
  } as const;
}
