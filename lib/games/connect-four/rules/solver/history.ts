import { CELLS } from './geometry';

/** A merit stays between this and its negative. */
const LIMIT = 1024;

/** Each eight plies have merits of their own, or the many late positions would drown the early ones. */
function slotOf(cell: number, ply: number): number {
  return ((ply >> 3) << 7) | (cell << 1) | (ply & 1);
}

/** The history heuristic: for each side and cell's index, how a disc there has lately done in the search. */
export class History {
  private readonly merits = new Int32Array(slotOf(CELLS, CELLS));

  clear(): void {
    this.merits.fill(0);
  }

  meritOf(cell: number, ply: number): number {
    return this.merits[slotOf(cell, ply)] as number;
  }

  /** For a move that succeeded. */
  reward(cell: number, ply: number): void {
    const merit = this.meritOf(cell, ply);
    this.merits[slotOf(cell, ply)] = merit + ((LIMIT - merit) >> 4);
  }

  /** For each move that was tried before it. */
  punish(cell: number, ply: number): void {
    const merit = this.meritOf(cell, ply);
    this.merits[slotOf(cell, ply)] = merit - ((LIMIT + merit) >> 3);
  }
}
