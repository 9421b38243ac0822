import { boardOf, CLASSIC_SIZE } from '../board';
import { lookAhead } from '../lookahead/lookahead';
import { positionAfter } from './position';
import { orient } from './repertoire';
import { scoreOfWinAt } from './search';
import type { Solver } from './solver';

/** For the shortest win, before any win will do. */
const QUICK_WIN_NODES = 30_000;

/** Enough to put the likely winners first. */
const GUESS = { depth: 7, nodes: 6000, margin: 40 };

/** The open columns, the most promising first. */
export function guessColumns(moves: readonly number[]): number[] {
  return lookAhead(boardOf(CLASSIC_SIZE, moves), GUESS).map(({ column }) => column);
}

/**
 * A column that is proved to win; null if none does; undefined if the nodes run out. The nodes
 * that this takes depend on the position alone, which is what the repertoire relies on.
 */
export function proveWin(solver: Solver, played: readonly number[], nodes: number) {
  const { moves, flip } = orient(played);
  const position = positionAfter(moves);
  const columns = guessColumns(moves);
  solver.forget();

  const quickest = solver.budget.within(QUICK_WIN_NODES, () => {
    for (let bar = scoreOfWinAt(position.ply) - 1; bar >= 0; bar--) {
      const found = columns.find((column) => solver.isAbove(position, column, bar));
      if (found !== undefined) {
        return found;
      }
    }
    return undefined;
  });
  const column =
    quickest ?? solver.budget.within(nodes, () => solver.columnAbove(position, columns, 0));
  return typeof column === 'number' ? flip(column) : column;
}
