import {
  type Board,
  drop,
  emptyBoard,
  isOver,
  type Size,
} from '../../lib/games/connect-four/rules/board';

/** The last position of a game in which `choose` moves for both sides. */
export function playGame(size: Size, choose: (board: Board) => number): Board {
  let board = emptyBoard(size);
  while (!isOver(board)) {
    const next = drop(board, choose(board));
    if (typeof next === 'string') {
      throw new Error(`A move after [${board.moves}] was refused: ${next}.`);
    }
    board = next;
  }
  return board;
}
