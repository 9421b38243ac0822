import { max, min, range } from '@/lib/engine/math';
import { Budget } from '../budget';
import { followUpBound } from './follow-up';
import { CELLS, COLUMNS, firstColumnOf, hasColumn, nextCell } from './geometry';
import { promiseOf } from './ordering';
import { Position } from './position';
import { lowerBound, type TranspositionTable, upperBound } from './transposition-table';

const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

/** Below this ply, a subtree costs more than looking each child up in the table. */
const CHILD_LOOK_UP_PLIES = 22;

/** The score of winning with the disc played at `ply`, counted from 0. A draw scores 0. */
export function scoreOfWinAt(ply: number): number {
  return (CELLS + 1 - ply) >> 1;
}

/** Null-window search for the score of the side to move. */
export class Search {
  readonly budget = new Budget();
  /** For each ply, the positions that its moves lead to. */
  private readonly children = range(CELLS * COLUMNS).map(() => new Position());
  /** For each ply, its children by falling promise. The low three bits tell which is meant. */
  private readonly ranking = new Int32Array(CELLS * COLUMNS);

  constructor(private readonly table: TranspositionTable) {}

  /**
   * Finds out whether the score is above `bar`. An answer above it is a lower bound, and any other
   * an upper bound. The side to move must not be able to win at once. One call is one node.
   */
  probe(position: Position, bar: number): number {
    this.budget.spend();
    const { ply, safeMoves } = position;
    if (ply >= CELLS - 1) {
      return 0;
    }
    if (safeMoves === 0) {
      return 0 - scoreOfWinAt(ply + 1);
    }
    const worst = 0 - scoreOfWinAt(ply + 3);
    const best = scoreOfWinAt(ply + 2);
    if (worst > bar || best <= bar) {
      return worst > bar ? worst : best;
    }
    // Chains of forced moves are cheaper to play again than to keep in the table.
    if ((safeMoves & (safeMoves - 1)) === 0) {
      const child = this.children[ply * COLUMNS] as Position;
      child.follow(position, nextCell(position.heights, firstColumnOf(safeMoves)));
      return 0 - this.probe(child, -1 - bar);
    }
    const ceiling = followUpBound(position);
    if (ceiling <= bar) {
      return ceiling;
    }

    const known = this.table.read(position);
    const lower = max(worst, lowerBound(known));
    const upper = min(best, ceiling, upperBound(known));
    if (lower > bar || upper <= bar) {
      return lower > bar ? lower : upper;
    }
    const nodesBefore = this.budget.nodes;
    const score = this.tryMoves(position, safeMoves, bar);
    const work = this.budget.nodes - nodesBefore;
    if (work > 0) {
      this.table.write(position, score > bar ? score : lower, score > bar ? upper : score, work);
    }
    return score;
  }

  private tryMoves(position: Position, moves: number, bar: number): number {
    const { children, ranking } = this;
    const { ply, heights } = position;
    const first = ply * COLUMNS;
    let end = first;
    for (let rank = 0; rank < COLUMNS; rank++) {
      const column = CENTRE_FIRST[rank] as number;
      if (!hasColumn(moves, column)) {
        continue;
      }
      const cell = nextCell(heights, column);
      const child = children[end] as Position;
      child.follow(position, cell);
      const assured = this.assuredBy(child, bar);
      if (assured > bar) {
        return assured;
      }
      const key = (promiseOf(position, cell, child) << 3) | (7 - (end - first));
      let slot = end++;
      for (; slot > first && (ranking[slot - 1] as number) < key; slot--) {
        ranking[slot] = ranking[slot - 1] as number;
      }
      ranking[slot] = key;
    }

    let best = -CELLS;
    for (let slot = first; slot < end && best <= bar; slot++) {
      const child = children[first + 7 - ((ranking[slot] as number) & 7)] as Position;
      best = max(best, 0 - this.probe(child, -1 - bar));
    }
    return best;
  }

  /** What the move that led to `child` is sure to score, without a search. */
  private assuredBy(child: Position, bar: number): number {
    if (child.safeMoves === 0) {
      return scoreOfWinAt(child.ply + 1);
    }
    const floor = 0 - followUpBound(child);
    return floor > bar || child.ply > CHILD_LOOK_UP_PLIES
      ? floor
      : 0 - upperBound(this.table.read(child));
  }
}
