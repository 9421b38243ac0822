import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import {
  boardOf,
  CLASSIC_SIZE,
  drop,
  emptyBoard,
  isOver,
  openColumns,
  winnerOf,
} from '@/lib/games/connect-four/rules/board';
import { chooseColumn } from '@/lib/games/connect-four/rules/bots';
import { anyBoard } from './boards';

const openBoard = anyBoard.filter((board) => !isOver(board));
const canWinAtOnce = (board) =>
  !isOver(board) && openColumns(board).some((column) => winnerOf(drop(board, column)));

test('the random bot plays every open column, and no full one', () => {
  const board = boardOf({ x: 4, y: 4 }, [1, 1, 1, 1]);
  const columns = range(50).map((seed) => chooseColumn('random', board, createRandom(seed, 'bot')));
  expect(new Set(columns)).toEqual(new Set([0, 2, 3]));
});

test('the watchful bot wins when it can, and else allows no win that it could prevent', () => {
  fc.assert(
    fc.property(openBoard, fc.integer(), (board, seed) => {
      const after = drop(board, chooseColumn('watchful', board, createRandom(seed, 'bot')));
      const hasSafeMove = openColumns(board).some((column) => !canWinAtOnce(drop(board, column)));
      expect(winnerOf(after) !== null).toBe(canWinAtOnce(board));
      expect(canWinAtOnce(after)).toBe(!hasSafeMove);
    }),
  );
});

test.each([
  ['blocks three in a column', [0, 6, 0, 6, 0], 0],
  ['blocks the gap in a row', [0, 0, 1, 1, 3], 2],
  ['prefers its own win to a block', [0, 6, 0, 6, 1, 6, 0], 6],
])('the watchful bot %s', (_, moves, column) => {
  expect(chooseColumn('watchful', boardOf(CLASSIC_SIZE, moves), createRandom(1, 'bot'))).toBe(
    column,
  );
});

test('moving second, the watchful bot beats the random one in nine games of ten', () => {
  const winners = range(200).map((seed) => {
    const random = createRandom(seed, 'bot');
    let board = emptyBoard(CLASSIC_SIZE);
    while (!isOver(board)) {
      board = drop(
        board,
        chooseColumn(board.moves.length % 2 ? 'watchful' : 'random', board, random),
      );
    }
    return winnerOf(board);
  });
  expect(winners.filter((winner) => winner === 2).length).toBeGreaterThanOrEqual(180);
});
