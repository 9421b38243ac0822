// A bound without search. The side that has just moved can answer every disc with one on top of
// it, and so knows in advance which cells each side will get.
import * as geometry from './geometry';
import type { Position } from './position';

// V8 compiles a module's own constants into the code, but looks an import up at every use.
const { BOTTOM, CELLS, countBits, WHOLE_BOARD } = geometry;

export const NO_BOUND = CELLS;

const GUARDS = BOTTOM << 3;

/** The cells of a word from each column's lowest given one upward. */
function fromLowest(cells: number): number {
  return (cells | ((cells << 1) & 0x6666666) | ((cells << 2) & 0x4444444)) & WHOLE_BOARD;
}

function above(cells: number): number {
  return (cells << 1) & WHOLE_BOARD;
}

/** The left ends of the lines across within one word. */
function foursAcross(cells: number): number {
  const pairs = cells & (cells >> 4);
  return pairs & (pairs >> 8);
}

function foursAslantOrUpright(odd: number, even: number): number {
  const risingFromOdd = odd & (even >> 4);
  const risingFromEven = even & (odd >> 5);
  const fallingFromOdd = odd & (even >> 3);
  const fallingFromEven = even & (odd >> 4);
  const upFromOdd = odd & even;
  const upFromEven = even & (odd >> 1);
  return (
    (risingFromOdd & (risingFromOdd >> 9)) |
    (risingFromEven & (risingFromEven >> 9)) |
    (fallingFromOdd & (fallingFromOdd >> 7)) |
    (fallingFromEven & (fallingFromEven >> 7)) |
    (upFromOdd & (upFromOdd >> 1)) |
    (upFromEven & (upFromEven >> 1))
  );
}

/**
 * The best score that the side to move can reach if the other side only answers, or `NO_BOUND`.
 *
 * Empty cells are paired from the top of each column down, and the follower takes the upper cell
 * of each pair. A column may have one cell left over at its foot; the follower answers one such
 * cell with another, so there must be an even number of them. That holds by itself for the second
 * player. The first player needs a threat in an odd row, which ends its column one cell out of step.
 */
export function followUpBound(position: Position): number {
  if (position.ply % 2 === 0) {
    return boundWith(position, 0);
  }
  const outOfReach = position.theirThreatsOdd & ~position.playableOdd;
  for (let threats = outOfReach; threats !== 0; threats &= threats - 1) {
    const bound = boundWith(position, threats & -threats);
    if (bound !== NO_BOUND) {
      return bound;
    }
  }
  return NO_BOUND;
}

function boundWith(position: Position, oddThreat: number): number {
  const { filledOdd, filledEven, myOdd, myEven, playableOdd, playableEven } = position;
  const threatGuard = (oddThreat + WHOLE_BOARD) & GUARDS;
  const threatColumn = threatGuard - (threatGuard >> 3);

  // The game ends before anything above a threat that falls to the follower is played.
  const claimedEven = WHOLE_BOARD & ~filledOdd & ~threatColumn;
  const evenThreats = fromLowest(position.theirThreatsEven & claimedEven);
  const fromOddThreat = fromLowest(oddThreat);
  const unplayedOdd = above(evenThreats | fromOddThreat);
  const unplayedEven = above(evenThreats) | fromOddThreat;

  const emptyOdd = WHOLE_BOARD & ~filledOdd & ~unplayedOdd;
  const odd = myOdd | (emptyOdd & ~threatColumn) | playableOdd;
  const even = myEven | playableEven | (threatColumn & ~filledEven & ~unplayedEven);
  if (foursAslantOrUpright(odd, even) !== 0 || foursAcross(even) !== 0) {
    return NO_BOUND;
  }
  // A line across comes too late if the follower gets one lower down in the same columns.
  const theirEven = (filledEven ^ myEven) | claimedEven;
  const theirAcross = foursAcross(theirEven);
  if ((foursAcross(odd) & ~above(fromLowest(theirAcross))) !== 0) {
    return NO_BOUND;
  }

  if ((evenThreats | oddThreat) !== 0) {
    const lastPly = CELLS - 1 - countBits(unplayedOdd) - countBits(unplayedEven);
    return -((CELLS + 1 - lastPly) >> 1);
  }
  return (theirAcross | foursAslantOrUpright(filledOdd ^ myOdd, theirEven)) !== 0 ? -1 : 0;
}
