import { BOOK_PLIES, type Book } from './book';
import { hasColumn } from './geometry';
import { positionAfter } from './position';
import { proveWin } from './proofs';
import type { Repertoire } from './repertoire';
import type { Solver } from './solver';

/** For an early move without the book, where a whole proof could take minutes. */
const BOOKLESS_NODES = 600_000;

/** Book and repertoire are undefined if they could not be loaded. */
export interface Knowledge {
  readonly solver: Solver;
  readonly book: Book | undefined;
  readonly repertoire: Repertoire | undefined;
}

/**
 * A column on 7×6 that keeps the position's outcome, if possible an early one in `rank`. Only
 * within the first eight moves, and without the book, may it fail to.
 */
export function chooseExactly(
  moves: readonly number[],
  { solver, book, repertoire }: Knowledge,
  rank: () => number[],
): number {
  const prepared = repertoire?.winningColumn(moves);
  if (prepared !== undefined) {
    return prepared;
  }
  const position = positionAfter(moves);
  const outcome = book?.outcomeAfter(moves);
  if (book && moves.length < BOOK_PLIES) {
    const keepsOutcome = (column: number) =>
      hasColumn(position.winningMoves, column) ||
      0 - (book.outcomeAfter([...moves, column]) as number) === outcome;
    return rank().find(keepsOutcome) as number;
  }

  const nodes = moves.length < BOOK_PLIES ? BOOKLESS_NODES : Number.POSITIVE_INFINITY;
  solver.forget();
  const win = (outcome ?? 1) === 1 ? proveWin(solver, moves, nodes) : null;
  if (typeof win === 'number') {
    return win;
  }
  const columns = rank();
  const draw =
    outcome === -1
      ? null
      : solver.budget.within(nodes, () => solver.columnAbove(position, columns, -1));
  return draw ?? (columns[0] as number);
}
