import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import type { UnitId } from './content/units';
import { RULES_VERSION } from './rules/state';

/** By unit: the latest choice, and its time in milliseconds since 1970. Any id may be there, so that retiring a unit damages no plan. */
const planSchema = z.object({
  choices: z.record(z.string(), z.object({ isPlanned: z.boolean(), at: z.number() })),
});

export type Plan = z.infer<typeof planSchema>;

export const NO_PLAN: Plan = { choices: {} };

export const planSave: SaveFormat<Plan> = {
  game: 'autobattler',
  slot: 'planner',
  version: 1,
  parse(state) {
    const plan = planSchema.safeParse(state).data;
    return plan && joinPlans(plan, NO_PLAN);
  },
  rulesVersion: RULES_VERSION,
  merge: (_base, mine, theirs) => joinPlans(mine, theirs),
  runOf: () => null,
};

/** For each unit the later choice wins, and in a tie the one that plans it. The ids are sorted. */
function joinPlans(one: Plan, other: Plan): Plan {
  const entries = [...Object.entries(one.choices), ...Object.entries(other.choices)].sort(
    ([aId, a], [bId, b]) =>
      Number(aId > bId) - Number(aId < bId) ||
      a.at - b.at ||
      Number(a.isPlanned) - Number(b.isPlanned),
  );
  return { choices: Object.fromEntries(entries) };
}

export function withChoice(
  plan: Plan,
  kinds: readonly UnitId[],
  isPlanned: boolean,
  now: number,
): Plan {
  // Later than the choice that it replaces, even if that came from a clock that runs ahead.
  const made = kinds.map((kind) => [
    kind,
    { isPlanned, at: Math.max(now, (plan.choices[kind]?.at ?? 0) + 1) },
  ]);
  return joinPlans(plan, { choices: Object.fromEntries(made) });
}
