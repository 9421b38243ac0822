import { create } from 'zustand';
import { client } from '@/lib/platform/browser/api';
import { openScope } from '@/lib/platform/browser/store/page';
import { queueName } from '@/lib/platform/browser/store/save-writes';
import type { UnitId } from '../content/units';
import type { Plan } from '../plan-save';
import { teamOf } from '../planned-team';
import type { SavedPlan } from './saved-plan';

interface PlanState {
  readonly team: readonly UnitId[];
  /** Set while the almanac is open, once the browser's copy has been read. */
  readonly saved: SavedPlan | null;
}

/** The planner's team. */
export const usePlan = create<PlanState>(() => ({ team: [], saved: null }));

/** Reads the server's copy for the shop's marks, which spares a game the 32 kB of code that keep a save. */
export async function readPlan(): Promise<void> {
  const before = usePlan.getState();
  const params = { game: 'autobattler', slot: 'planner' } as const;
  // While a change of this device's is unsent, the server's copy is behind.
  if (!(await (await openScope(params.game)).flush(queueName(params.slot)))) {
    return;
  }
  const saves = await client.get('/api/saves/{game}', { params });
  if (!saves.ok || !saves.data.some(({ slot }) => slot === params.slot)) {
    return;
  }
  const save = await client.get('/api/saves/{game}/{slot}', { params });
  // The almanac knows better, if it is open or has been meanwhile.
  if (save.ok && !before.saved && usePlan.getState() === before) {
    usePlan.setState({ team: teamOf((save.data.data as { state?: Partial<Plan> }).state ?? {}) });
  }
}

/** Follows the save, and lets it be changed, until the returned function is called. */
export function openPlan(): () => void {
  const life = new AbortController();
  const { signal } = life;
  import('./saved-plan').then(
    ({ SavedPlan }) => signal.aborted || new SavedPlan(signal, usePlan.setState),
    // Without a connection the almanac only lacks its planner.
    () => undefined,
  );
  return () => {
    life.abort();
    usePlan.setState({ saved: null });
  };
}
