import type { Pen } from '@/lib/canvas/surface';
import type { Board } from '../../rules/board';
import { box, fill, linear, stroke } from './brush';
import type { Skin } from './skins';

/** The rim's width, in cells. */
export const RIM = 0.16;

/** The tiles with a rim that follows the holes, in cells from the board's top left corner. */
export function paintTray(pen: Pen, board: Board, { tiles, rim }: Skin, hasExits: boolean): void {
  const grown = (by: number, down = 0) => {
    const path = new Path2D();
    for (const cell of board.cells) {
      // Reaching into the neighbours keeps the rim straight between two cells.
      const [left, top, side] = [cell.x - by, cell.y - by + down, 1 + 2 * by];
      path.roundRect(left, top, side + (cell.right ? 1 : 0), side, by + 0.08);
      path.roundRect(left, top, side, side + (cell.down ? 1 : 0), by + 0.08);
    }
    return path;
  };
  fill(pen, grown(RIM, 0.09), '#05061499');
  fill(pen, grown(RIM), linear(pen, [0, 0], [board.width / 3, board.height], ...rim));
  fill(pen, grown(RIM / 2), '#070818');
  for (const { x, y } of board.cells) {
    fill(pen, box(x + 0.01, y + 0.01, 0.98, 0.98, 0.09), tiles[(x + y) % 2 === 0 ? 0 : 1]);
  }

  for (const [foot] of hasExits ? board.lanes : []) {
    if (foot) {
      const arrow = new Path2D(`M${foot.x + 0.36} ${foot.y + 1.03}l.14 .13l.14-.13z`);
      stroke(pen, arrow, '#070818', 0.14);
      stroke(pen, arrow, '#8dffb4', 0.05);
      fill(pen, arrow, '#8dffb4');
    }
  }
}
