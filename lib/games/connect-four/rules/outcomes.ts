// Proves what a 7×6 position is worth, without proving each of its columns.
import type { Board } from './board';
import { meritOf } from './review';
import type { Knowledge } from './solver/exact-play';
import { positionAfter } from './solver/position';
import type { Value, Values } from './values';

/**
 * Adds to `values` what proves the position's outcome, and a column that keeps it. If the nodes run
 * out it adds nothing, but the solver's table lets the next call go on from there.
 */
export function proveOutcome(
  { moves }: Board,
  values: Values,
  nodes: number,
  { solver, book }: Knowledge,
): Values {
  const has = (outcome: Value['outcome']) => values.some((value) => value?.outcome === outcome);
  if (has('win')) {
    return values;
  }
  const position = positionAfter(moves);
  const listed = book?.outcomeAfter(moves);
  const open = values
    .flatMap((value, column) => (value?.outcome === 'unknown' ? { value, column } : []))
    .sort((a, b) => meritOf(b.value) - meritOf(a.value))
    .map(({ column }) => column);
  const above = (bar: number) =>
    listed !== undefined && listed <= bar ? null : solver.columnAbove(position, open, bar);

  const proved = solver.budget.within(nodes, (): Values => {
    // Most positions that get here are lost, which this one question settles.
    const holding = has('draw') || listed === 1 ? undefined : above(-1);
    if (holding === null) {
      return values.map((value) =>
        value?.outcome === 'unknown' ? { outcome: 'loss', moves: null } : value,
      );
    }
    const winning = above(0);
    if (winning !== null) {
      return values.with(winning, { outcome: 'win', moves: null });
    }
    return values.map((value, column) => {
      if (column === holding) {
        return { outcome: 'draw' };
      }
      return value?.outcome === 'unknown' ? { ...value, cannotWin: true } : value;
    });
  });
  return proved ?? values;
}
