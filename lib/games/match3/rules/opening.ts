// A generous level's first board.
import type { Random } from '@/lib/engine/random';
import { type Board, type Cell, exchange, pieceOf } from './board';
import { planSwap } from './burst';
import { applyBurst } from './damage';
import { paint } from './deal';
import { fall } from './gravity';
import { findMatches, legalSwaps, type Swap } from './matches';
import { emptyTally } from './objectives';

/** The best of this many deals is taken. */
const DEALS = 16;
/** A cramped board may have no opening at all. */
const MAX_DEALS = 200;

/** Paints a playable board anew, for as many openings as possible, and gives one of them. */
export function dealGenerously(
  board: Board,
  gems: readonly Cell[],
  gemKinds: number,
  random: Random,
): Swap | undefined {
  let best = { openings: findOpenings(board), restore: remember(board) };
  for (let deals = 1; deals < (best.openings.length > 0 ? DEALS : MAX_DEALS); deals++) {
    if (!paint(board, gems, gemKinds, random)) {
      break;
    }
    const openings = findOpenings(board);
    best = openings.length > best.openings.length ? { openings, restore: remember(board) } : best;
  }
  best.restore();
  return best.openings.at(-1);
}

/** The swaps that make a special gem, and then a second match whatever falls in. */
function findOpenings(board: Board): Swap[] {
  const restore = remember(board);
  return legalSwaps(board).filter((swap) => {
    exchange(swap.from, swap.to);
    const burst = planSwap(board, swap);
    if (burst.births.length === 0) {
      exchange(swap.from, swap.to);
      return false;
    }
    applyBurst(burst, 1, emptyTally());
    fall(board, () => pieceOf('gem'));
    const cascades = findMatches(board).length > 0;
    restore();
    return cascades;
  });
}

function remember({ cells }: Board): () => void {
  const states = cells.map((cell) => ({ cell, piece: cell.piece, jelly: cell.jelly }));
  return () => {
    for (const { cell, piece, jelly } of states) {
      cell.piece = piece;
      cell.jelly = jelly;
    }
  };
}
