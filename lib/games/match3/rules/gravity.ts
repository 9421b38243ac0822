import { type Board, type Cell, EMPTY, isFixed, type Piece } from './board';

/** Rows count up the lane from `to`, so beyond a portal they are not the board's. */
export interface Drop {
  readonly to: Cell;
  /** The row that the piece starts in. A new piece starts above `entryY`. */
  readonly fromY: number;
  /** For a new piece, the row at whose upper edge it appears. */
  readonly entryY: number | null;
}

/**
 * Lets pieces fall, across holes and through portals. Whatever is fixed splits its lane, and each stretch fills
 * up from its own top, so no cell stays empty.
 */
export function fall(board: Board, newPiece: (cell: Cell) => Piece): Drop[] {
  const drops: Drop[] = [];
  for (const lane of board.lanes) {
    let bottom = 0;
    for (let top = 0; top <= lane.length; top++) {
      const cell = lane[top];
      if (!cell || isFixed(cell.piece)) {
        fillStretch(lane, bottom, top, newPiece, drops);
        bottom = top + 1;
      }
    }
  }
  return drops;
}

/** For the cells of a lane from `bottom` up to, but not including, `end`. */
function fillStretch(
  lane: readonly Cell[],
  bottom: number,
  end: number,
  newPiece: (cell: Cell) => Piece,
  drops: Drop[],
): void {
  let free = bottom;
  for (let height = bottom; height < end; height++) {
    const from = lane[height] as Cell;
    if (from.piece !== EMPTY) {
      const to = lane[free++] as Cell;
      if (to !== from) {
        to.piece = from.piece;
        from.piece = EMPTY;
        drops.push({ to, fromY: to.y - (to.depth - from.depth), entryY: null });
      }
    }
  }

  for (let height = free; height < end; height++) {
    const to = lane[height] as Cell;
    const entryY = to.y - (to.depth - (lane[end - 1] as Cell).depth);
    to.piece = newPiece(to);
    drops.push({ to, fromY: entryY - 1 - (height - free), entryY });
  }
}

/** The cells in which a relic has reached the foot of its lane. */
export function arrivedRelics({ lanes }: Board): Cell[] {
  const arrived: Cell[] = [];
  for (const [foot] of lanes) {
    if (foot?.piece.kind === 'relic') {
      arrived.push(foot);
    }
  }
  return arrived;
}
