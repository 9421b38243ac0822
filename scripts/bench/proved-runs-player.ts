// Runs in Node, in Chromium and in the edge sandbox: `proved-runs.ts` bundles it with a game's bots.
import type { Outcome } from '@/lib/engine/outcome';
import { apply, type Entry, type Simulation } from '@/lib/engine/simulation';
import { digestOf } from '@/lib/platform/runs/digest';
import { playEntries } from '@/lib/platform/runs/playback';
import {
  packSegment,
  SEGMENT_ORDERS,
  SEGMENT_STEPS,
  unpackSegment,
} from '@/lib/platform/runs/segment';

/** A course, and who plays it. */
export interface Entrant<Setup, State, Order> {
  readonly setup: Setup;
  /** The next entry. Undefined gives the run up. */
  decide(state: State): Entry<Order> | undefined;
}

export interface Bots<Setup, State, Order> {
  readonly simulation: Simulation<Setup, State, Order>;
  /** Each index gives another run, and always the same one. */
  bot(index: number): Entrant<Setup, State, Order>;
  /** By name: players with unsteady hands, such as on a mouse. They should last several minutes. */
  readonly hands: Readonly<Record<string, () => Entrant<Setup, State, Order>>>;
}

export interface Proof {
  /** Of the state after each segment. */
  readonly digests: readonly number[];
  readonly outcome: Outcome;
}

export interface RecordedRun extends Proof {
  readonly setup: unknown;
  readonly log: readonly string[];
  readonly seconds: number;
}

export interface RunPlayer {
  readonly hands: readonly string[];
  /** Plays straight through, as a page does: a bot by its index, or a hand by its name. */
  record(who: number | string): RecordedRun;
  /** Plays each segment from a stored checkpoint, as the server does. */
  verify(run: Pick<RecordedRun, 'setup' | 'log'>): Proof;
}

export function runPlayer<Setup, State, Order>(bots: Bots<Setup, State, Order>): RunPlayer {
  const { simulation, hands } = bots;
  return {
    hands: Object.keys(hands),
    record(who) {
      const entrant = typeof who === 'number' ? bots.bot(who) : hands[who]?.();
      if (!entrant) {
        throw new Error(`There is no hand "${who}".`);
      }
      return record(simulation, entrant);
    },
    verify: ({ setup, log }) => verify(simulation, setup as Setup, log),
  };
}

function record<Setup, State, Order>(
  simulation: Simulation<Setup, State, Order>,
  entrant: Entrant<Setup, State, Order>,
): RecordedRun {
  const { setup } = entrant;
  const state = simulation.start(setup);
  const log: string[] = [];
  const digests: number[] = [];
  let entries: Entry<Order>[] = [];
  let [steps, orders] = [0, 0];

  function cut(): void {
    if (entries.length > 0) {
      log.push(packSegment(simulation, entries));
      digests.push(digestOf(simulation.save(state)));
      [entries, orders] = [[], 0];
    }
  }
  const next = () => (simulation.isOver(state) ? undefined : entrant.decide(state));

  for (let entry = next(); entry; entry = next()) {
    if (!apply(simulation, state, entry)) {
      throw new Error(`The rules refuse the bot's ${JSON.stringify(entry)}.`);
    }
    entries.push(entry);
    orders += Number('order' in entry);
    steps += Number('command' in entry);
    if (entries.length - orders === SEGMENT_STEPS || orders === SEGMENT_ORDERS) {
      cut();
    }
  }
  cut();
  const seconds = steps / simulation.stepsPerSecond;
  return { setup, log, digests, seconds, outcome: simulation.outcome(state) };
}

function verify<Setup, State, Order>(
  simulation: Simulation<Setup, State, Order>,
  setup: Setup,
  log: readonly string[],
): Proof {
  let state = simulation.start(setup);
  const digests = log.map((segment) => {
    const entries = unpackSegment(simulation, segment);
    const isPlayed = entries && playEntries(simulation, state, entries);
    const checkpoint = simulation.save(state);
    state = simulation.restore(setup, JSON.parse(JSON.stringify(checkpoint)));
    return isPlayed ? digestOf(checkpoint) : -1;
  });
  return { digests, outcome: simulation.outcome(state) };
}
