import { positionAfter } from './position';
import { proveWin } from './proofs';
import type { Repertoire } from './repertoire';
import type { Solver } from './solver';

/** For one move. With the look-ahead, that leaves a phone of a fifth of a desktop's speed under 3 s. */
const PROOF_NODES = 600_000;

export interface Knowledge {
  readonly solver: Solver;
  /** Undefined if it could not be loaded. */
  readonly repertoire: Repertoire | undefined;
}

/**
 * A winning column on 7×6 if one can be proved, else the first in `rank` that is not proved to
 * lose, else the first of all.
 */
export function chooseExactly(
  moves: readonly number[],
  { solver, repertoire }: Knowledge,
  rank: () => number[],
): number {
  const prepared = repertoire?.winningColumn(moves);
  if (prepared !== undefined) {
    return prepared;
  }
  const limit = solver.budget.nodes + PROOF_NODES;
  const win = proveWin(solver, moves, PROOF_NODES);
  if (typeof win === 'number') {
    return win;
  }

  const position = positionAfter(moves);
  const columns = rank();
  const mayHold = (column: number) =>
    solver.budget.within(limit - solver.budget.nodes, () => solver.isAbove(position, column, -1)) ??
    true;
  return columns.find(mayHold) ?? (columns[0] as number);
}
