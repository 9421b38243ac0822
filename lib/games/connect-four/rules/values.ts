import { abs, ceil, max, min } from '@/lib/engine/math';
import { type Board, drop, isClassic, isOver, openColumns, winnerOf } from './board';
import { decidingPly, lookAhead, type Outlook } from './lookahead/lookahead';
import { isExact, sharper } from './review';
import type { Knowledge } from './solver/exact-play';
import { positionAfter } from './solver/position';
import { scoreOfWinAt } from './solver/search';
import { type Bounds, widestBounds } from './solver/solver';

/**
 * What a column is worth to the side that plays it. `moves` counts the winner's discs still to be
 * played, and is null where the outcome is proved but its distance is not. An estimate lies between
 * -1 and 1; `cannotWin` says that the column is proved to draw at best.
 */
export type Value =
  | { readonly outcome: 'win' | 'loss'; readonly moves: number | null }
  | { readonly outcome: 'draw' }
  | { readonly outcome: 'unknown'; readonly estimate: number; readonly cannotWin?: true };

/** By column; null for a full one. */
export type Values = readonly (Value | null)[];

/** The worth at which an estimate is one half. */
const HALF_SURE_WORTH = 60;

/** Every column is searched in full, and not only far enough to know that it is not the best. */
const NO_MARGIN = 2_000_000;

/** The share of the nodes that estimates get where the solver does the rest. */
const ESTIMATE_SHARE = 1 / 16;
const MOST_ESTIMATE_NODES = 100_000;

/**
 * The value of each column, from about `nodes` nodes of search, and no less precise than what is
 * `known`. Empty once the game is over.
 */
export function valueColumns(
  board: Board,
  nodes: number,
  knowledge: Knowledge,
  known: Values = [],
): Values {
  if (isOver(board)) {
    return [];
  }
  const canSolve = isClassic(board.size);
  const reach = {
    depth: 64,
    nodes: canSolve ? min(nodes * ESTIMATE_SHARE, MOST_ESTIMATE_NODES) : nodes / 4,
  };
  const outlooks = lookAhead(board, { ...reach, margin: NO_MARGIN });
  const nodesEach = nodes / openColumns(board).length;

  return (board.rows[0] ?? []).map((_, column) => {
    const outlook = outlooks.find((each) => each.column === column);
    if (!outlook) {
      return null;
    }
    const seen = sharper(known[column], fromOutlook(board, outlook));
    const solved =
      canSolve && !isExact(seen) && solveColumn(board, column, seen, nodesEach, knowledge);
    return solved ? sharper(seen, solved) : seen;
  });
}

function fromOutlook(board: Board, outlook: Outlook): Value {
  const { worth, depth } = outlook;
  const ply = board.moves.length;
  const lastPly = decidingPly(outlook);
  if (lastPly !== undefined) {
    // Beyond the depth only forced lines were followed, and a quicker win may have been missed.
    const isQuickest = lastPly - ply <= depth + 2;
    const moves = isQuickest ? ceil((lastPly - ply + 1) / 2) : null;
    return { outcome: worth > 0 ? 'win' : 'loss', moves };
  }
  return ply + depth >= board.size.x * board.size.y
    ? { outcome: 'draw' }
    : { outcome: 'unknown', estimate: worth / (abs(worth) + HALF_SURE_WORTH) };
}

function solveColumn(
  board: Board,
  column: number,
  known: Value,
  nodes: number,
  knowledge: Knowledge,
) {
  const next = drop(board, column);
  if (typeof next === 'string' || winnerOf(next)) {
    return undefined;
  }
  const { solver, book, repertoire } = knowledge;
  const position = positionAfter(next.moves);
  const bounds = widestBounds(position);
  const listed = book?.outcomeAfter(next.moves);
  if (listed === 0) {
    return { outcome: 'draw' } as const;
  }
  if (
    listed === 1 ||
    known.outcome === 'loss' ||
    repertoire?.winningColumn(next.moves) !== undefined
  ) {
    bounds.lower = max(bounds.lower, 1);
  } else if (
    listed === -1 ||
    known.outcome === 'win' ||
    repertoire?.winningColumn(board.moves) === column
  ) {
    bounds.upper = min(bounds.upper, -1);
  }
  solver.budget.within(nodes, () => solver.narrow(position, bounds));
  return fromBounds(position.ply, bounds);
}

/** The bounds are those of the other side, which is to move at `ply`. */
function fromBounds(ply: number, { lower, upper }: Bounds): Value | undefined {
  const isKnown = lower === upper;
  if (lower > 0) {
    return { outcome: 'loss', moves: isKnown ? scoreOfWinAt(ply) - lower + 1 : null };
  }
  if (upper < 0) {
    return { outcome: 'win', moves: isKnown ? scoreOfWinAt(ply - 1) + upper + 1 : null };
  }
  return isKnown ? { outcome: 'draw' } : undefined;
}
