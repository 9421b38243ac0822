import type { Recording, Verifier } from '@/lib/engine/outcome';
import { apply, type Entry, type Simulation } from '@/lib/engine/simulation';
import { countSteps, SEGMENT_STEPS, unpackSegment } from './segment';

/** Plays entries on a state. False if one is refused, or comes after the end. */
export function playEntries<State, Order>(
  simulation: Simulation<never, State, Order>,
  state: State,
  entries: readonly Entry<Order>[],
): boolean {
  return entries.every((entry) => !simulation.isOver(state) && apply(simulation, state, entry));
}

function entriesOf<Order>(simulation: Simulation<never, unknown, Order>, log: readonly unknown[]) {
  const segments = log.map((text) => unpackSegment(simulation, text));
  return segments.every((entries) => entries !== undefined) ? segments.flat() : undefined;
}

export function verifierOf<Setup, State, Order>(
  simulation: Simulation<Setup, State, Order>,
): Verifier {
  return ({ rulesVersion, setup, log }) => {
    if (rulesVersion !== simulation.rulesVersion) {
      return 'other_rules';
    }
    const entries = entriesOf(simulation, log);
    const state = simulation.start(setup as Setup);
    return entries && playEntries(simulation, state, entries)
      ? simulation.outcome(state)
      : 'invalid_log';
  };
}

/** Steps through a recorded run, forwards and back. */
export class Playback<Setup, State, Order = never> {
  /** Going back replaces it by another object. */
  state: State;
  /** Both in steps. */
  position = 0;
  readonly length: number;
  private readonly setup: Setup;
  private readonly entries: readonly Entry<Order>[];
  private next = 0;
  /** One for every `SEGMENT_STEPS` that have been played, so that seeking need not start over. */
  private readonly keyframes: { next: number; checkpoint: unknown }[] = [];

  constructor(
    private readonly simulation: Simulation<Setup, State, Order>,
    { setup, log }: Recording,
  ) {
    this.setup = setup as Setup;
    this.entries = entriesOf(simulation, log) ?? [];
    this.length = countSteps(this.entries);
    this.state = simulation.start(this.setup);
    this.settle();
  }

  /** Does nothing at the end. */
  step(): void {
    const entry = this.entries[this.next];
    if (entry) {
      apply(this.simulation, this.state, entry);
      this.next++;
      this.position++;
      this.settle();
    }
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.length));
    const index = Math.min(Math.floor(target / SEGMENT_STEPS), this.keyframes.length - 1);
    const keyframe = this.keyframes[index];
    if (keyframe && (target < this.position || index * SEGMENT_STEPS > this.position)) {
      this.state = this.simulation.restore(this.setup, keyframe.checkpoint);
      this.next = keyframe.next;
      this.position = index * SEGMENT_STEPS;
    }
    while (this.position < target) {
      this.step();
    }
  }

  /** Carries out the orders before the next step, and keeps a keyframe if one is due. */
  private settle(): void {
    for (
      let entry = this.entries[this.next];
      entry && 'order' in entry;
      entry = this.entries[++this.next]
    ) {
      apply(this.simulation, this.state, entry);
    }
    if (this.position === this.keyframes.length * SEGMENT_STEPS) {
      this.keyframes.push({ next: this.next, checkpoint: this.simulation.save(this.state) });
    }
  }
}
