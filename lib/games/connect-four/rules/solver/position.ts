import * as math from '@/lib/engine/math';
import type { Cell } from './geometry';
import * as geometry from './geometry';

// V8 compiles a module's own constants into the code, but looks an import up at every use.
const { clz32 } = math;
const {
  ACROSS_CELLS,
  ALL_ACROSS,
  ALL_DIAGONAL,
  ALL_UPRIGHT,
  BOTTOM,
  DIAGONAL_CELLS,
  nextCell,
  WHOLE_BOARD,
} = geometry;

/**
 * A 7×6 position that nobody has won, seen by the side to move ("my"). The search keeps one for
 * each ply and overwrites it, so that it allocates nothing.
 */
export class Position {
  ply = 0;
  filledOdd = 0;
  filledEven = 0;
  myOdd = 0;
  myEven = 0;
  /** Empty cells that would complete a line. */
  myThreatsOdd = 0;
  myThreatsEven = 0;
  theirThreatsOdd = 0;
  theirThreatsEven = 0;
  /** Lines without a disc of the other side. With the heights, they decide the rest of the game. */
  myAcross = ALL_ACROSS;
  myDiagonal = ALL_DIAGONAL;
  myUpright = ALL_UPRIGHT;
  theirAcross = ALL_ACROSS;
  theirDiagonal = ALL_DIAGONAL;
  theirUpright = ALL_UPRIGHT;
  /** Lines with two discs or more. */
  pairedAcross = 0;
  pairedDiagonal = 0;
  playableOdd = BOTTOM;
  playableEven = 0;
  /** The moves after which the other side cannot win at once, in one word like `winningMoves`. */
  safeMoves = BOTTOM;
  /** The index of the last disc's cell. A number is quicker to store than a reference. */
  lastCell = 0;
  /** The search's note of `followUpBound`. */
  ceiling = 0;

  get heights(): number {
    return this.filledOdd + this.filledEven;
  }

  /** The playable cells of both words in one: a column has only one. */
  get winningMoves(): number {
    return (this.playableOdd & this.myThreatsOdd) | (this.playableEven & this.myThreatsEven);
  }

  /** Becomes the position after a move in `before` that does not win. */
  follow(before: Position, cell: Cell): void {
    const { across, diagonal } = cell;
    const { myAcross, myDiagonal, theirAcross, theirDiagonal, pairedAcross, pairedDiagonal } =
      before;
    const filledOdd = before.filledOdd | cell.odd;
    const filledEven = before.filledEven | cell.even;
    const odd = before.myOdd | cell.odd;
    const even = before.myEven | cell.even;
    this.lastCell = cell.index;
    this.ply = before.ply + 1;
    this.filledOdd = filledOdd;
    this.filledEven = filledEven;
    this.myOdd = filledOdd ^ odd;
    this.myEven = filledEven ^ even;
    this.myThreatsOdd = before.theirThreatsOdd & ~filledOdd;
    this.myThreatsEven = before.theirThreatsEven & ~filledEven;
    this.myAcross = theirAcross & ~across;
    this.myDiagonal = theirDiagonal & ~diagonal;
    this.myUpright = before.theirUpright & ~cell.upright;
    this.theirAcross = myAcross;
    this.theirDiagonal = myDiagonal;
    this.theirUpright = before.myUpright;
    // A line that the mover has and the other side has not holds a disc of the mover's.
    this.pairedAcross = pairedAcross | (across & ~theirAcross);
    this.pairedDiagonal = pairedDiagonal | (diagonal & ~theirDiagonal);

    let threatsOdd = before.myThreatsOdd | ((even & odd & (even << 1)) << 1);
    let threatsEven = before.myThreatsEven | (odd & ((odd & even) << 1));
    for (let lines = across & myAcross & pairedAcross; lines !== 0; lines &= lines - 1) {
      const index = clz32(lines & -lines) << 1;
      threatsOdd |= ACROSS_CELLS[index] as number;
      threatsEven |= ACROSS_CELLS[index + 1] as number;
    }
    for (let lines = diagonal & myDiagonal & pairedDiagonal; lines !== 0; lines &= lines - 1) {
      const index = clz32(lines & -lines) << 1;
      threatsOdd |= DIAGONAL_CELLS[index] as number;
      threatsEven |= DIAGONAL_CELLS[index + 1] as number;
    }
    threatsOdd &= WHOLE_BOARD & ~filledOdd;
    threatsEven &= WHOLE_BOARD & ~filledEven;
    this.theirThreatsOdd = threatsOdd;
    this.theirThreatsEven = threatsEven;

    const playableOdd = (filledEven + BOTTOM) & ~filledOdd & WHOLE_BOARD;
    const playableEven = filledOdd & ~filledEven;
    const safe = (playableOdd & ~threatsEven) | (playableEven & ~(threatsOdd >> 1));
    const blocks = (playableOdd & threatsOdd) | (playableEven & threatsEven);
    this.playableOdd = playableOdd;
    this.playableEven = playableEven;
    const forced = blocks & (blocks - 1) ? 0 : blocks;
    this.safeMoves = blocks === 0 ? safe : safe & forced;
  }

  after(column: number): Position {
    const next = new Position();
    next.follow(this, nextCell(this.heights, column));
    return next;
  }
}

/** The position after legal moves, counted from 0, of which none has won. */
export function positionAfter(moves: readonly number[]): Position {
  return moves.reduce((position, column) => position.after(column), new Position());
}
