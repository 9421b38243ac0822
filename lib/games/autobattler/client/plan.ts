import { create } from 'zustand';
import { client } from '@/lib/platform/browser/api';
import { markLearned } from '@/lib/platform/browser/preferences';
import type { UnitId } from '../content/units';
import type { SavedPlan } from './saved-plan';

interface PlanState {
  readonly team: readonly UnitId[];
  /** Null until the browser's copy has been read. */
  readonly saved: SavedPlan | null;
}

/** The planner's team, for as long as something holds it open. */
export const usePlan = create<PlanState>(() => ({ team: [], saved: null }));

/** Among a device's learned hints once a plan is known to exist, even an unsent one. */
export const HAS_PLAN = 'autobattler.plan';

/** Asks whether another device has made a plan, which needs none of the code that keeps one. */
export async function lookForPlan(): Promise<void> {
  const saves = await client.get('/api/saves/{game}', { params: { game: 'autobattler' } });
  if (saves.ok && saves.data.some(({ slot }) => slot === 'planner')) {
    markLearned(HAS_PLAN);
  }
}

function show(plan: PlanState): void {
  usePlan.setState(plan);
  if (plan.team.length > 0) {
    markLearned(HAS_PLAN);
  }
}

let holders = 0;
let life: AbortController | undefined;

/** Follows the save until the returned function is called. The table and the almanac share one hold on it. */
export function openPlan(): () => void {
  if (holders++ === 0) {
    life = new AbortController();
    const { signal } = life;
    import('./saved-plan').then(
      ({ SavedPlan }) => signal.aborted || new SavedPlan(signal, show),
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
