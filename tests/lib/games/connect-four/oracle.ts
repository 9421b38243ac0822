// Plain minimax that shares nothing with the searches under test. It is only fit for a few cells.
import { createRandom } from '@/lib/engine/random';
import {
  boardOf,
  drop,
  emptyBoard,
  isOver,
  openColumns,
  winnerOf,
} from '@/lib/games/connect-four/rules/board';

const known = new Map();

/** The plies until the game is won (positive) or lost (negative) by playing a column; 0 draws. */
export function pliesAfter(board, column) {
  const next = drop(board, column);
  if (isOver(next)) {
    return winnerOf(next) ? 1 : 0;
  }
  const theirs = pliesToEnd(next);
  return 0 - theirs - Math.sign(theirs);
}

export function pliesToEnd(board) {
  const key = board.rows.join('/');
  if (!known.has(key)) {
    const merit = (plies) => (plies === 0 ? 0 : 1 / plies);
    const choices = openColumns(board).map((column) => pliesAfter(board, column));
    known.set(key, choices.sort((a, b) => merit(b) - merit(a))[0]);
  }
  return known.get(key);
}

/** A 7×6 position's score: 22 less the winner's discs. */
export function scoreOf(board) {
  const plies = pliesToEnd(board);
  return Math.sign(plies) * (22 - Math.ceil((board.moves.length + Math.abs(plies)) / 2)) + 0;
}

/** A position after random moves, none of which won or, if it could be helped, allowed a win. */
export function quietBoard(size, discs, seed) {
  const random = createRandom(seed, 'quiet board');
  const canWin = (board) => openColumns(board).some((column) => winnerOf(drop(board, column)));
  let board = emptyBoard(size);
  while (board.moves.length < discs) {
    const choices = random.shuffled(openColumns(board)).map((column) => drop(board, column));
    const open = choices.filter((next) => !isOver(next));
    board = open.find((next) => !canWin(next)) ?? open[0] ?? boardOf(size, []);
  }
  return board;
}
