import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import {
  boardOf,
  CLASSIC_SIZE,
  drop,
  emptyBoard,
  isOver,
  openColumns,
  replay,
  winnerOf,
} from '@/lib/games/connect-four/rules/board';
import { anyBoard } from './boards';

/** The distinct positions at each ply. Won ones are counted but not played on. */
function* positionsByPly(size) {
  let positions = [emptyBoard(size)];
  while (positions.length > 0) {
    yield positions;
    const next = new Map();
    for (const board of positions) {
      for (const child of range(size.x).map((column) => drop(board, column))) {
        if (typeof child !== 'string') {
          next.set(child.rows.join(), child);
        }
      }
    }
    positions = [...next.values()];
  }
}

describe('published position counts', () => {
  // OEIS A212693, and Markus Böck, arXiv:2507.05267.
  test('7×6 to ply 8', () => {
    const counts = [];
    const won = [];
    for (const positions of positionsByPly(CLASSIC_SIZE)) {
      counts.push(positions.length);
      won.push(positions.filter(winnerOf).length);
      if (counts.length > 8) {
        break;
      }
    }
    expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275]);
    expect(won).toEqual([0, 0, 0, 0, 0, 0, 0, 728, 1892]);
  });

  // John Tromp, tromp.github.io/c4/c4.html.
  test('4×4 in full', () => {
    const counts = Array.from(positionsByPly({ x: 4, y: 4 }), (positions) => positions.length);
    expect(counts.reduce((sum, count) => sum + count)).toBe(161_029);
  });
});

/** Every cell of every four in a row, found by looking at the whole board. */
function scanForLines({ rows, size }) {
  const cells = new Set();
  for (const start of range(size.x * size.y)) {
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ]) {
      const line = range(4).map((step) => [
        (start % size.x) + step * across,
        Math.floor(start / size.x) + step * down,
      ]);
      if ([1, 2].some((tag) => line.every(([x, y]) => rows[y]?.[x] === tag))) {
        for (const cell of line) {
          cells.add(cell.join());
        }
      }
    }
  }
  return [...cells].sort();
}

test('on any board, the winning spots are those that a full scan finds', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      expect(board.winningSpots.map(({ column, row }) => `${column},${row}`).sort()).toEqual(
        scanForLines(board),
      );
    }),
  );
});

test('on any board, discs rest on discs, turns alternate, and the moves replay', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const floating = board.rows.some((row, y) =>
        row.some((cell, x) => cell && board.rows[y + 1]?.[x] === 0),
      );
      expect(floating).toBe(false);
      expect(board.rows.flat().filter((cell) => cell === 1)).toHaveLength(
        Math.ceil(board.moves.length / 2),
      );
      expect(replay(board.size, board.moves)).toEqual(board);
    }),
  );
});

test('a full column, a missing column and a finished game take no disc', () => {
  const board = boardOf({ x: 4, y: 4 }, [0, 0, 0, 0]);
  expect(openColumns(board)).toEqual([1, 2, 3]);
  expect(drop(board, 0)).toBe('column_full');
  expect([-1, 4, 1.5, Number.NaN].map((column) => drop(board, column))).toEqual(
    Array(4).fill('column_out_of_range'),
  );
  expect(drop(boardOf(CLASSIC_SIZE, [0, 1, 0, 1, 0, 1, 0]), 5)).toBe('not_running');
  expect(() => boardOf(CLASSIC_SIZE, [9])).toThrow('not a legal game');
});

test('four in a row with the very last disc is a win, not a draw', () => {
  const full = [...positionsByPly({ x: 4, y: 4 })].at(-1);
  expect(full.every(isOver)).toBe(true);
  expect(new Set(full.map(winnerOf))).toEqual(new Set([2, null]));
});
