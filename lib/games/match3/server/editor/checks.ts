import type { Caller } from '@/lib/platform/api/caller';
import type { Refusal } from '@/lib/platform/api/refusal';
import { textIn } from '../../describe';
import { type BotCheck, editorRefusals } from '../../editor/contract';
import type { Fault } from '../../editor/faults';
import type { LevelPlan } from '../../editor/plans';
import de from '../../messages/editor.de.json';
import en from '../../messages/editor.en.json';
import { findUnbeaten } from '../../rules/unbeaten';

export interface CheckedLevel {
  readonly plan: LevelPlan;
  readonly isUnbeaten: boolean;
}

export function refuseFault({ request }: Caller, fault: Fault | undefined): Refusal | undefined {
  return (
    fault &&
    editorRefusals.invalid_plan.with({
      field: fault.field,
      problem: { de, en }[request.language].faults[fault.kind],
    })
  );
}

/** Lets the bot play faultless levels. Those that it does not win must have been confirmed. */
export function checkWithBot(
  { request }: Caller,
  plans: readonly LevelPlan[],
  { winningSeeds = [], confirmsUnbeaten }: BotCheck,
): CheckedLevel[] | Refusal {
  const unbeaten = findUnbeaten(plans, winningSeeds);
  const checked = plans.map((plan, index) => ({ plan, isUnbeaten: unbeaten[index] === true }));
  const names = checked
    .filter(({ isUnbeaten }) => isUnbeaten)
    .map(({ plan }) => textIn(plan.name, request.language));
  return names.length > 0 && !confirmsUnbeaten
    ? editorRefusals.bot_never_wins.with({ names: names.join(', ') })
    : checked;
}
