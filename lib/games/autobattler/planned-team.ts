import { UNITS_BY_COST, type UnitId } from './content/units';
import type { Plan } from './plan-save';

/** The cheapest first. */
export function teamOf({ choices }: Partial<Plan>): UnitId[] {
  return UNITS_BY_COST.filter((kind) => choices?.[kind]?.isPlanned);
}
