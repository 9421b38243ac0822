import {
  ACROSS_BY_BIT,
  ALL_ACROSS,
  ALL_DIAGONAL,
  ALL_UPRIGHT,
  BIT_MODULUS,
  BOTTOM,
  type Cell,
  type CellSet,
  DIAGONAL_BY_BIT,
  nextCell,
  WHOLE_BOARD,
} from './geometry';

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

  get heights(): number {
    return this.filledOdd + this.filledEven;
  }

  get playableOdd(): number {
    return (this.filledEven + BOTTOM) & ~this.filledOdd & WHOLE_BOARD;
  }

  get playableEven(): number {
    return this.filledOdd & ~this.filledEven;
  }

  /** The playable cells of both words in one: a column has only one. */
  get winningMoves(): number {
    return (this.playableOdd & this.myThreatsOdd) | (this.playableEven & this.myThreatsEven);
  }

  /** The moves after which the other side cannot win at once, in one word like `winningMoves`. */
  get safeMoves(): number {
    const { playableOdd, playableEven, theirThreatsOdd, theirThreatsEven } = this;
    const safe = (playableOdd & ~theirThreatsEven) | (playableEven & ~(theirThreatsOdd >> 1));
    const blocks = (playableOdd & theirThreatsOdd) | (playableEven & theirThreatsEven);
    if (blocks === 0) {
      return safe;
    }
    return blocks & (blocks - 1) ? 0 : safe & blocks;
  }

  /** Becomes the position after a move in `before` that does not win. */
  follow(before: Position, cell: Cell): void {
    const { across, diagonal } = cell;
    this.ply = before.ply + 1;
    this.filledOdd = before.filledOdd | cell.odd;
    this.filledEven = before.filledEven | cell.even;
    this.myOdd = before.filledOdd ^ before.myOdd;
    this.myEven = before.filledEven ^ before.myEven;
    this.myThreatsOdd = before.theirThreatsOdd & ~cell.odd;
    this.myThreatsEven = before.theirThreatsEven & ~cell.even;
    this.myAcross = before.theirAcross & ~across;
    this.myDiagonal = before.theirDiagonal & ~diagonal;
    this.myUpright = before.theirUpright & ~cell.upright;
    this.theirAcross = before.myAcross;
    this.theirDiagonal = before.myDiagonal;
    this.theirUpright = before.myUpright;
    // A line that the mover has and the other side has not holds a disc of the mover's.
    this.pairedAcross = before.pairedAcross | (across & ~before.theirAcross);
    this.pairedDiagonal = before.pairedDiagonal | (diagonal & ~before.theirDiagonal);

    const odd = before.myOdd | cell.odd;
    const even = before.myEven | cell.even;
    this.theirThreatsOdd = before.myThreatsOdd | ((even & odd & (even << 1)) << 1);
    this.theirThreatsEven = before.myThreatsEven | (odd & ((odd & even) << 1));
    this.addThreats(across & before.myAcross & before.pairedAcross, ACROSS_BY_BIT);
    this.addThreats(diagonal & before.myDiagonal & before.pairedDiagonal, DIAGONAL_BY_BIT);
    this.theirThreatsOdd &= WHOLE_BOARD & ~this.filledOdd;
    this.theirThreatsEven &= WHOLE_BOARD & ~this.filledEven;
  }

  private addThreats(lines: number, cellsByBit: readonly CellSet[]): void {
    for (let rest = lines; rest !== 0; rest &= rest - 1) {
      const line = cellsByBit[(rest & -rest) % BIT_MODULUS] as CellSet;
      this.theirThreatsOdd |= line.odd;
      this.theirThreatsEven |= line.even;
    }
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
