// Alpha-beta to a limited depth, for boards of every size. It keeps no table of positions, so a
// win or a loss that it finds is proved.
import { abs, max, range } from '@/lib/engine/math';
import { type Board, openColumns } from '../board';
import { Budget } from '../budget';
import { Field } from './field';

/** Less the ply of the winning disc, this is the worth of a win. Guesses stay far below it. */
const WIN = 1_000_000;

/** A column's worth to the side that plays it. */
export interface Outlook {
  readonly column: number;
  readonly worth: number;
  /** The plies searched, the column's own among them. Forced moves are followed beyond that. */
  readonly depth: number;
}

export interface Reach {
  readonly depth: number;
  readonly nodes: number;
  /** A column this much worse than the best gets only an upper bound, which saves nodes. */
  readonly margin: number;
}

/** The ply, counted from 0, by which the game is won or lost; undefined for a guess. */
export function decidingPly({ worth }: Outlook): number | undefined {
  return abs(worth) > WIN / 2 ? WIN - abs(worth) : undefined;
}

/** Every open column of a game that is not over, the best first, from the deepest search in reach. */
export function lookAhead(board: Board, reach: Reach): Outlook[] {
  const search = new Lookahead(board);
  const emptyCells = board.size.x * board.size.y - board.moves.length;
  const open = openColumns(board);
  let outlooks = search.rank(
    search.centreFirst.filter((column) => open.includes(column)),
    1,
    WIN,
  );
  search.budget.within(reach.nodes, () => {
    for (let depth = 2; depth <= reach.depth && depth <= emptyCells; depth++) {
      const columns = outlooks.map(({ column }) => column);
      outlooks = search.rank(columns, depth, reach.margin);
    }
  });
  return outlooks;
}

class Lookahead {
  readonly budget = new Budget();
  readonly centreFirst: readonly number[];
  private readonly field: Field;
  private readonly cells: number;
  /** For each side and cell, how well a disc there has done so far. */
  private readonly merits: number[];
  /** For each ply, the columns to try. */
  private readonly candidates: number[][];

  constructor(board: Board) {
    const { x, y } = board.size;
    this.field = new Field(board);
    this.cells = x * y;
    this.centreFirst = range(x).sort((a, b) => abs(2 * a - x + 1) - abs(2 * b - x + 1));
    this.merits = range(2 * this.cells).map(() => 0);
    this.candidates = range(this.cells).map(() => range(x));
  }

  rank(columns: readonly number[], depth: number, margin: number): Outlook[] {
    const { field } = this;
    let best = -WIN;
    const outlooks = columns.map((column) => {
      const worth = field.winsIn(column, field.side)
        ? WIN - field.ply
        : this.worthOf(column, depth, max(-WIN, best - margin - 1), WIN);
      best = max(best, worth);
      return { column, worth, depth };
    });
    return outlooks.sort((a, b) => b.worth - a.worth);
  }

  private worthOf(column: number, depth: number, alpha: number, beta: number): number {
    this.field.play(column);
    const worth = 0 - this.search(depth - 1, 0 - beta, 0 - alpha);
    this.field.takeBack(column);
    return worth;
  }

  private search(depth: number, alpha: number, beta: number): number {
    this.budget.spend();
    const { field } = this;
    const { ply, side } = field;
    if (ply === this.cells) {
      return 0;
    }
    let block = -1;
    for (let column = 0; column < field.size.x; column++) {
      if (field.winsIn(column, side)) {
        return WIN - ply;
      }
      block = field.winsIn(column, side === 0 ? 1 : 0) ? column : block;
    }
    if (block >= 0) {
      return this.worthOf(block, depth + 1, alpha, beta);
    }
    return depth <= 0 ? field.worth : this.tryColumns(depth, alpha, beta);
  }

  private tryColumns(depth: number, alpha: number, beta: number): number {
    const { ply } = this.field;
    const columns = this.candidates[ply] as number[];
    const count = this.listSafeColumns(columns);
    let best = ply + 1 - WIN;
    for (let index = 0; index < count && best < beta; index++) {
      const column = columns[index] as number;
      best = max(best, this.worthOf(column, depth, max(alpha, best), beta));
      if (best >= beta) {
        this.merits[this.meritIndex(column)] = this.meritOf(column) + depth * depth;
      }
    }
    return best;
  }

  /** Writes the columns that give no win away, the most promising first, and counts them. */
  private listSafeColumns(columns: number[]): number {
    const { field } = this;
    const other = field.side === 0 ? 1 : 0;
    let count = 0;
    for (const column of this.centreFirst) {
      if (field.heightOf(column) < field.size.y && !field.winsIn(column, other, 1)) {
        const merit = this.meritOf(column);
        let slot = count++;
        for (; slot > 0 && this.meritOf(columns[slot - 1] as number) < merit; slot--) {
          columns[slot] = columns[slot - 1] as number;
        }
        columns[slot] = column;
      }
    }
    return count;
  }

  private meritOf(column: number): number {
    return this.merits[this.meritIndex(column)] as number;
  }

  private meritIndex(column: number): number {
    const { field } = this;
    return 2 * (column * field.size.y + field.heightOf(column)) + field.side;
  }
}
