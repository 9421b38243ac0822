import fc from 'fast-check';
import { drop, emptyBoard, isOver, openColumns } from '@/lib/games/connect-four/rules/board';

const side = fc.integer({ min: 4, max: 16 });

/** A position of any size, reached by legal moves. Many are finished. */
export const anyBoard = fc
  .tuple(side, side, fc.array(fc.nat(), { maxLength: 80, size: 'max' }))
  .map(([x, y, choices]) =>
    choices.reduce((board, choice) => {
      const open = openColumns(board);
      return isOver(board) ? board : drop(board, open[choice % open.length]);
    }, emptyBoard({ x, y })),
  );

/** Columns that give tag 1 four in column 0, and that fill a 4×4 board without a line. */
export const FIRST_WINS = [0, 1, 0, 1, 0, 1, 0];
export const DRAW_4X4 = [0, 2, 1, 1, 2, 3, 2, 1, 1, 2, 3, 3, 3, 0, 0, 0];
