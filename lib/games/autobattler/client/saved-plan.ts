import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { MAX_LEVEL } from '../content/figures';
import type { UnitId } from '../content/units';
import { NO_PLAN, type Plan, planSave, withChoice } from '../plan-save';
import { teamOf } from '../planned-team';

/** A page's view of the planner's save, which follows other tabs and devices until `signal` aborts. */
export class SavedPlan {
  readonly slot: SaveSlot<Plan>;
  /** As many as a board holds. Two devices' plans may merge into more. */
  readonly limit = MAX_LEVEL;

  constructor(
    private readonly signal: AbortSignal,
    private readonly onChange: (news: { team: UnitId[]; saved: SavedPlan }) => void,
  ) {
    this.slot = new SaveSlot(planSave, signal);
    this.slot.follower = { onMerge: () => this.show() };
    this.slot.ready().then(() => this.show());
    this.slot.load();
  }

  /** As many of them as there is room for. */
  add(kinds: readonly UnitId[]): void {
    const team = teamOf(this.plan);
    const added = [...new Set(kinds)].filter((kind) => !team.includes(kind));
    this.choose(added.slice(0, Math.max(0, this.limit - team.length)), true);
  }

  choose(kinds: readonly UnitId[], isPlanned: boolean): void {
    this.slot.save(withChoice(this.plan, kinds, isPlanned, Date.now()));
    this.show();
  }

  private get plan(): Plan {
    return this.slot.state ?? NO_PLAN;
  }

  private show(): void {
    if (!this.signal.aborted) {
      this.onChange({ team: teamOf(this.plan), saved: this });
    }
  }
}
