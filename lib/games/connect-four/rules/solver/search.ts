import * as math from '@/lib/engine/math';
import { Budget } from '../budget';
import { followUpBound } from './follow-up';
import * as geometry from './geometry';
import { History } from './history';
import { promiseOf } from './ordering';
import { Position } from './position';
import { lowerBound, type TranspositionTable, upperBound } from './transposition-table';

// V8 compiles a module's own constants into the code, but looks an import up at every use.
const { max, min, range } = math;
const { CELLS, COLUMNS, firstColumnOf, hasColumn, nextCell } = geometry;

const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

/** Below this ply, a subtree costs more than looking each child up in the table. */
const CHILD_LOOK_UP_PLIES = 24;

/** The score of winning with the disc played at `ply`, counted from 0. A draw scores 0. */
export function scoreOfWinAt(ply: number): number {
  return (CELLS + 1 - ply) >> 1;
}

const isSingle = (moves: number) => (moves & (moves - 1)) === 0;

/** Null-window search for the score of the side to move. */
export class Search {
  readonly budget = new Budget();
  readonly history = new History();
  /** For each ply, the positions that its moves lead to. */
  private readonly children = range(CELLS * COLUMNS).map(() => new Position());
  /** For each ply, its children by falling promise. The low three bits tell which is meant. */
  private readonly ranking = new Int32Array(CELLS * COLUMNS);

  constructor(private readonly table: TranspositionTable) {}

  /**
   * Finds out whether the score is above `bar`. An answer above it is a lower bound, and any other
   * an upper bound. The side to move must not be able to win at once.
   */
  probe(position: Position, bar: number): number {
    return this.visit(position, bar, followUpBound(position));
  }

  /** One call is one node. `ceiling` is the position's `followUpBound`. */
  private visit(position: Position, bar: number, ceiling: number): number {
    this.budget.spend();
    const { ply, safeMoves } = position;
    if (ply >= CELLS - 1) {
      return 0;
    }
    if (safeMoves === 0) {
      return 0 - scoreOfWinAt(ply + 1);
    }
    const worst = 0 - scoreOfWinAt(ply + 3);
    const best = min(ceiling, scoreOfWinAt(ply + 2));
    if (worst > bar || best <= bar) {
      return worst > bar ? worst : best;
    }
    // Chains of forced moves are cheaper to play again than to keep in the table.
    if (isSingle(safeMoves)) {
      const child = this.children[ply * COLUMNS] as Position;
      child.follow(position, nextCell(position.heights, firstColumnOf(safeMoves)));
      return 0 - this.probe(child, -1 - bar);
    }

    const bucket = this.table.bucketOf(position);
    const known = this.table.read(bucket, position);
    const lower = max(worst, lowerBound(known));
    const upper = min(best, upperBound(known));
    if (lower > bar || upper <= bar) {
      return lower > bar ? lower : upper;
    }
    const nodesBefore = this.budget.nodes;
    const score = this.tryMoves(position, safeMoves, bar);
    const work = this.budget.nodes - nodesBefore;
    if (work > 0) {
      this.table.write(
        bucket,
        position,
        score > bar ? score : lower,
        score > bar ? upper : score,
        work,
      );
    }
    return score;
  }

  /** Makes the children, and stops at one that decides without a search or the table. */
  private tryMoves(position: Position, moves: number, bar: number): number {
    const { children } = this;
    const { ply, heights } = position;
    const first = ply * COLUMNS;
    let end = first;
    for (let rank = 0; rank < COLUMNS; rank++) {
      const column = CENTRE_FIRST[rank] as number;
      if (hasColumn(moves, column)) {
        const child = children[end++] as Position;
        child.follow(position, nextCell(heights, column));
        if (child.safeMoves === 0) {
          return scoreOfWinAt(ply + 2);
        }
        const ceiling = followUpBound(child);
        if (ceiling < 0 - bar) {
          return 0 - ceiling;
        }
        child.ceiling = ceiling;
      }
    }
    // No move has forced a win with the next disc.
    const stillPossible = max(0, scoreOfWinAt(ply + 4));
    return stillPossible <= bar ? stillPossible : this.tryChildren(position, end, bar);
  }

  /** Searches the children up to `end` that the table leaves open, the most promising first. */
  private tryChildren(position: Position, end: number, bar: number): number {
    const { children, table, history } = this;
    const { ply } = position;
    const first = ply * COLUMNS;
    let best = -CELLS;
    let ranked = first;
    for (let index = first; index < end; index++) {
      const child = children[index] as Position;
      if (ply < CHILD_LOOK_UP_PLIES && !isSingle(child.safeMoves)) {
        const known = table.read(table.bucketOf(child), child);
        if (upperBound(known) < 0 - bar) {
          return 0 - upperBound(known);
        }
        if (lowerBound(known) >= 0 - bar) {
          best = max(best, 0 - lowerBound(known));
          continue;
        }
      }
      const promise = promiseOf(position, child, history.meritOf(child.lastCell, ply));
      this.rank(first, ranked++, (promise << 3) | (7 - (index - first)));
    }

    for (let slot = first; slot < ranked; slot++) {
      const child = this.childAt(first, slot);
      const score = 0 - this.visit(child, -1 - bar, child.ceiling);
      if (score > bar) {
        this.learn(ply, slot);
        return score;
      }
      best = max(best, score);
    }
    return best;
  }

  /** Sorts a key into the slots from `first` to `end`. */
  private rank(first: number, end: number, key: number): void {
    const { ranking } = this;
    let slot = end;
    for (; slot > first && (ranking[slot - 1] as number) < key; slot--) {
      ranking[slot] = ranking[slot - 1] as number;
    }
    ranking[slot] = key;
  }

  private childAt(first: number, slot: number): Position {
    return this.children[first + 7 - ((this.ranking[slot] as number) & 7)] as Position;
  }

  /** The move in `slot` has succeeded, and those before it have failed. */
  private learn(ply: number, slot: number): void {
    const first = ply * COLUMNS;
    this.history.reward(this.childAt(first, slot).lastCell, ply);
    for (let failed = first; failed < slot; failed++) {
      this.history.punish(this.childAt(first, failed).lastCell, ply);
    }
  }
}
