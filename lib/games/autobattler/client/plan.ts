import { create } from 'zustand';
import type { UnitId } from '../content/units';
import type { SavedPlan } from './saved-plan';

interface PlanState {
  readonly team: readonly UnitId[];
  /** Null until the browser's copy has been read. */
  readonly saved: SavedPlan | null;
}

/** The planner's team, for as long as something holds it open. */
export const usePlan = create<PlanState>(() => ({ team: [], saved: null }));

let holders = 0;
let life: AbortController | undefined;

/** Follows the save until the returned function is called. The table and the almanac share one hold on it. */
export function openPlan(): () => void {
  if (holders++ === 0) {
    life = new AbortController();
    const { signal } = life;
    import('./saved-plan').then(
      ({ SavedPlan }) => signal.aborted || new SavedPlan(signal, usePlan.setState),
      // Without a connection the shop only lacks its marks.
      () => undefined,
    );
  }
  return () => {
    if (--holders === 0) {
      life?.abort();
      usePlan.setState({ saved: null });
    }
  };
}
