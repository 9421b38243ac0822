// The frame that every edit runs in.
import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { campaigns, levels } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { audit } from '@/lib/platform/audit';
import type { Texts } from '../../content/design';
import { textIn } from '../../describe';
import de from '../../messages/editor.de.json';
import en from '../../messages/editor.en.json';
import { CAMPAIGN_ORDER, type CampaignRow, type LevelRow, selectLevels } from '../catalogue';

export interface Edit<Answer> {
  readonly answer: Answer;
  readonly statements: readonly Statement[];
  /** For the audit log. */
  readonly action: keyof typeof en.audit;
  /** The campaign's name, and then the level's. */
  readonly names: readonly Texts[];
}

export type Decision<Answer> = Edit<Answer> | Refusal;

export interface LoadedCampaign {
  readonly campaign: CampaignRow;
  /** In order; `present` leaves out those that are removed. */
  readonly all: readonly LevelRow[];
  readonly present: readonly LevelRow[];
}

export function selectAllCampaigns() {
  return db()
    .select()
    .from(campaigns)
    .orderBy(...CAMPAIGN_ORDER);
}

export async function loadCampaign(caller: Caller, id: number): Promise<LoadedCampaign | Refusal> {
  const [[campaign], all] = await caller.read(
    db().select().from(campaigns).where(eq(campaigns.id, id)),
    selectLevels(eq(levels.campaignId, id)),
  );
  const present = all.filter(({ isRemoved }) => !isRemoved);
  return campaign ? { campaign, all, present } : refusals.not_found;
}

/** Reads, decides, and commits the edit with its receipt and its audit entry, once. */
export function edit<State, Answer>(
  caller: Caller,
  load: () => Promise<State | Refusal>,
  decide: (state: State) => Decision<Answer> | Promise<Decision<Answer>>,
): Promise<Answer | Refusal> {
  return transact({
    // Wrapped, because a repeat gets its answer even if the edit has deleted what it read.
    read: async () => ({ state: await load() }),
    async decide({ state }) {
      if (caller.earlier) {
        return { answer: caller.earlier.result as Answer };
      }
      const decision = state instanceof Refusal ? state : await decide(state);
      if (decision instanceof Refusal) {
        return decision;
      }
      const { answer, statements } = decision;
      const records = [...caller.receipt(answer), auditOf(caller, decision)];
      return { answer, writes: [...records, ...statements] };
    },
  });
}

export function editCampaign<Answer>(
  caller: Caller,
  id: number,
  decide: (loaded: LoadedCampaign) => Decision<Answer> | Promise<Decision<Answer>>,
) {
  return edit(caller, () => loadCampaign(caller, id), decide);
}

/** Whether both lists hold the same ids, each once. */
export function isReordering(ids: readonly number[], rows: readonly { id: number }[]): boolean {
  return ids.length === rows.length && rows.every(({ id }) => ids.includes(id));
}

function auditOf(caller: Caller, { action, names }: Edit<unknown>): Statement {
  const sentenceIn = (language: keyof Texts) =>
    [{ de, en }[language].audit[action], ...names.map((name) => textIn(name, language))].join(
      ' · ',
    );
  const summary = { de: sentenceIn('de'), en: sentenceIn('en') };
  return audit(caller, { action: `match3.${action}`, summary });
}
