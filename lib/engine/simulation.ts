import type { Outcome } from './outcome';

/** One step's input, as whole numbers. */
export type Command = readonly number[];

/** A command, or an order given between two steps, such as a purchase in a menu. */
export type Entry<Order> = { readonly command: Command } | { readonly order: Order };

/**
 * An action game's rules, as the browser, the server and a replay all run them. They must give the
 * same state everywhere, and after `save` and `restore` too.
 */
export interface Simulation<Setup, State, Order = never> {
  readonly rulesVersion: number;
  readonly stepsPerSecond: number;
  /** The least and the greatest value of each number in a command, at most 32,767 apart. */
  readonly ranges: readonly (readonly [min: number, max: number])[];
  start(setup: Setup): State;
  step(state: State, command: Command): void;
  /** Undefined for what is no order at all. */
  parseOrder?(value: unknown): Order | undefined;
  /** False, with nothing changed, if the rules refuse it. */
  order?(state: State, order: Order): boolean;
  /** Must come true within a limited number of steps, whatever the input. */
  isOver(state: State): boolean;
  /** Also for a run that is given up before it is over. */
  outcome(state: State): Outcome;
  /** Plain JSON that shares nothing with the state. */
  save(state: State): unknown;
  /** Must not change the checkpoint, then or later. */
  restore(setup: Setup, checkpoint: unknown): State;
}

export function apply<State, Order>(
  simulation: Simulation<never, State, Order>,
  state: State,
  entry: Entry<Order>,
): boolean {
  if ('order' in entry) {
    return simulation.order?.(state, entry.order) ?? false;
  }
  simulation.step(state, entry.command);
  return true;
}
