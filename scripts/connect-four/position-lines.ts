import { CLASSIC_SIZE, drop, emptyBoard, winnerOf } from '../../lib/games/connect-four/rules/board';
import { readMoves } from '../../lib/games/connect-four/rules/notation';
import { type Position, positionAfter } from '../../lib/games/connect-four/rules/solver/position';

const PROBLEMS = {
  column_out_of_range: 'is not a column from 1 to 7',
  column_full: 'is in a full column',
  not_running: 'comes after the board is full',
};

/** A line's first word. Spaces before it, a byte order mark and a carriage return are dropped. */
export function movesIn(line: string): string {
  return line.trim().split(/\s/, 1)[0] ?? '';
}

/** The position that the moves lead to, or what is wrong with them. */
export function readPosition(text: string): Position | string {
  let board = emptyBoard(CLASSIC_SIZE);
  for (const sign of text) {
    const next = drop(board, readMoves(sign)[0] ?? -1);
    if (typeof next === 'string' || winnerOf(next)) {
      const problem = typeof next === 'string' ? PROBLEMS[next] : 'ends the game';
      return `move ${board.moves.length + 1} (${JSON.stringify(sign)}) ${problem}`;
    }
    board = next;
  }
  return positionAfter(board.moves);
}
