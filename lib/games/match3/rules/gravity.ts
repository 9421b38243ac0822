import { type Board, type Cell, EMPTY, isFixed, type Piece } from './board';

export interface Drop {
  readonly to: Cell;
  /** The row that the piece starts in. A new piece starts above `entryY`. */
  readonly fromY: number;
  /** For a new piece, the row at whose upper edge it appears. */
  readonly entryY: number | null;
}

/**
 * Lets pieces fall, across holes too. Whatever is fixed splits its column, and each stretch fills
 * up from its own top, so no cell stays empty.
 */
export function fall(board: Board, newPiece: (cell: Cell) => Piece): Drop[] {
  const drops: Drop[] = [];
  for (const column of board.columns) {
    let bottom = 0;
    for (let top = 0; top <= column.length; top++) {
      const cell = column[top];
      if (!cell || isFixed(cell.piece)) {
        fillStretch(column, bottom, top, newPiece, drops);
        bottom = top + 1;
      }
    }
  }
  return drops;
}

/** For the cells of a column from `bottom` up to, but not including, `end`. */
function fillStretch(
  column: readonly Cell[],
  bottom: number,
  end: number,
  newPiece: (cell: Cell) => Piece,
  drops: Drop[],
): void {
  let free = bottom;
  for (let height = bottom; height < end; height++) {
    const from = column[height] as Cell;
    if (from.piece !== EMPTY) {
      const to = column[free++] as Cell;
      if (to !== from) {
        to.piece = from.piece;
        from.piece = EMPTY;
        drops.push({ to, fromY: from.y, entryY: null });
      }
    }
  }

  for (let height = free; height < end; height++) {
    const to = column[height] as Cell;
    const entryY = (column[end - 1] as Cell).y;
    to.piece = newPiece(to);
    drops.push({ to, fromY: entryY - 1 - (height - free), entryY });
  }
}

/** The cells in which a relic has reached the foot of its column. */
export function arrivedRelics({ columns }: Board): Cell[] {
  const arrived: Cell[] = [];
  for (const [foot] of columns) {
    if (foot?.piece.kind === 'relic') {
      arrived.push(foot);
    }
  }
  return arrived;
}
