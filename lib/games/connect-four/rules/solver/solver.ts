// Scores are for the side to move: 0 for a draw, else ±(22 − the winner's discs at the win).
import { clamp, max } from '@/lib/engine/math';
import type { Budget } from '../budget';
import { hasColumn } from './geometry';
import type { Position } from './position';
import { Search, scoreOfWinAt } from './search';
import { TranspositionTable } from './transposition-table';

/** A table of 8 MB. */
const BUCKET_BITS = 17;

/** What the most promising column gets in the first round of `columnAbove`. */
const FIRST_SHARE_NODES = 4000;

/** In scores; see `nextBar`. */
const NARROW_RANGE = 8;

/** The score lies between the two, both included. */
export interface Bounds {
  lower: number;
  upper: number;
}

/** What the ply alone says about a position's score. */
export function widestBounds(position: Position): Bounds {
  const { ply, winningMoves } = position;
  return winningMoves !== 0
    ? { lower: scoreOfWinAt(ply), upper: scoreOfWinAt(ply) }
    : { lower: 0 - scoreOfWinAt(ply + 1), upper: max(0, scoreOfWinAt(ply + 2)) };
}

/** Exact answers for 7×6. Work may be bounded through `budget`. */
export class Solver {
  readonly budget: Budget;
  private readonly table: TranspositionTable;
  private readonly search: Search;

  constructor(bucketBits = BUCKET_BITS) {
    this.table = new TranspositionTable(bucketBits);
    this.search = new Search(this.table);
    this.budget = this.search.budget;
  }

  /** Afterwards, the nodes that an answer takes no longer depend on earlier questions. */
  forget(): void {
    this.table.clear();
    this.search.history.clear();
  }

  score(position: Position): number {
    const bounds = widestBounds(position);
    this.narrow(position, bounds);
    return bounds.lower;
  }

  /** Brings the bounds together, outcome first. They are true whenever the budget stops it. */
  narrow(position: Position, bounds: Bounds): void {
    while (bounds.lower < bounds.upper) {
      this.split(position, bounds, nextBar(bounds));
    }
  }

  /** Moves one of the bounds to the other side of `bar`, if that lies between them. */
  split(position: Position, bounds: Bounds, bar: number): void {
    if (bounds.lower <= bar && bar < bounds.upper) {
      const score = this.search.probe(position, bar);
      bounds[score > bar ? 'lower' : 'upper'] = clamp(score, bounds.lower, bounds.upper);
    }
  }

  /** Whether playing an open column scores above `bar`. */
  isAbove(position: Position, column: number, bar: number): boolean {
    if (hasColumn(position.winningMoves, column)) {
      return scoreOfWinAt(position.ply) > bar;
    }
    const next = position.after(column);
    const bounds = widestBounds(next);
    this.split(next, bounds, -1 - bar);
    return bounds.upper < -bar;
  }

  /**
   * One of the open columns that scores above `bar`, or null. They take turns with growing shares
   * of nodes, the earlier ones with larger shares, so that a hard column cannot hide an easy one.
   */
  columnAbove(position: Position, columns: readonly number[], bar: number): number | null {
    let undecided = columns;
    for (let share = FIRST_SHARE_NODES; undecided.length > 0; share *= 2) {
      const left: number[] = [];
      for (const column of undecided) {
        const nodes = (share / (left.length + 1)) | 0;
        const isAbove = this.budget.within(nodes, () => this.isAbove(position, column, bar));
        if (isAbove) {
          return column;
        }
        if (isAbove === undefined) {
          left.push(column);
        }
      }
      undecided = left;
    }
    return null;
  }
}

/**
 * A quick win is cheap to prove or to rule out, so a wide range is halved. In a narrow one, scores
 * near 0 are the commonest, and each step outward finds most of its proof in the table.
 */
function nextBar({ lower, upper }: Bounds): number {
  const step = upper - lower > NARROW_RANGE ? (upper - lower) >> 1 : 0;
  if (lower > 0) {
    return lower + step;
  }
  return upper < 0 ? upper - 1 - step : clamp(0, lower, upper - 1);
}
