import type { Cell } from './geometry';
import * as geometry from './geometry';
import type { Position } from './position';

// V8 compiles a module's own constants into the code, but looks an import up at every use.
const { ALL_CELLS, countBits, countBitsOfBoth, countColumns } = geometry;

// What speaks for trying a move early. The weights were fitted to the nodes that random middle
// games take, and change only the speed of a search.
const FORCES_A_REPLY = 150;
/** In a row that falls to the mover when the columns fill up. */
const WELL_PLACED_THREAT = 70;
const OTHER_THREAT = 36;
const SPOILS_OWN_THREAT = -160;
const EVEN_ROW = 16;
const PAIR_MADE = 10;
const PAIR_BLOCKED = 8;
const LINE_BLOCKED = 7;
const SAFE_REPLY = -12;
/** The history's merits are halved this many times. */
const MERIT_SHIFT = 5;

/** How promising the move from `before` to `after` is, given its `merit` in the history. */
export function promiseOf(before: Position, after: Position, merit: number): number {
  const cell = ALL_CELLS[after.lastCell] as Cell;
  const blockedAcross = cell.across & before.theirAcross;
  const blockedDiagonal = cell.diagonal & before.theirDiagonal;
  const pairsMade = countBitsOfBoth(
    before.myAcross & (after.pairedAcross ^ before.pairedAcross),
    before.myDiagonal & (after.pairedDiagonal ^ before.pairedDiagonal),
  );
  const pairsBlocked = countBitsOfBoth(
    blockedAcross & before.pairedAcross,
    blockedDiagonal & before.pairedDiagonal,
  );
  const spoiled = (cell.odd & before.myThreatsEven) | ((cell.even << 1) & before.myThreatsOdd);
  return (
    threatPromise(before, after) +
    PAIR_MADE * pairsMade +
    PAIR_BLOCKED * pairsBlocked +
    LINE_BLOCKED * countBitsOfBoth(blockedAcross, blockedDiagonal) +
    SAFE_REPLY * countColumns(after.safeMoves) +
    (merit >> MERIT_SHIFT) +
    (cell.even === 0 ? 0 : EVEN_ROW) +
    (spoiled === 0 ? 0 : SPOILS_OWN_THREAT)
  );
}

function threatPromise(before: Position, after: Position): number {
  const odd = after.theirThreatsOdd & ~before.myThreatsOdd;
  const even = after.theirThreatsEven & ~before.myThreatsEven;
  if ((odd | even) === 0) {
    return 0;
  }
  const { playableOdd, playableEven } = after;
  // A threat right above one of the other side's never comes into play.
  const lastingOdd = countBits(odd & ~playableOdd & ~(after.myThreatsEven << 1));
  const lastingEven = countBits(even & ~playableEven & ~after.myThreatsOdd);
  const lasting =
    before.ply % 2 === 0
      ? WELL_PLACED_THREAT * lastingOdd + OTHER_THREAT * lastingEven
      : WELL_PLACED_THREAT * lastingEven + OTHER_THREAT * lastingOdd;
  return lasting + ((odd & playableOdd) | (even & playableEven) ? FORCES_A_REPLY : 0);
}
