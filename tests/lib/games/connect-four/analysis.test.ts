import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addresses } from '@/lib/games/connect-four/addresses';
import { chartOf, turningsOf } from '@/lib/games/connect-four/client/analysis/chart';
import { readStudy } from '@/lib/games/connect-four/client/analysis/link';
import { branchPly, nextLook, withMove } from '@/lib/games/connect-four/client/analysis/state';
import { boardOf, CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { readMoves, writeMoves } from '@/lib/games/connect-four/rules/notation';
import { Solver } from '@/lib/games/connect-four/rules/solver/solver';
import { valueColumns } from '@/lib/games/connect-four/rules/values';
import { anyBoard } from './boards';

const read = (query) => readStudy(new URLSearchParams(query));
const opened = (moves, ply = moves.length) => {
  return { size: CLASSIC_SIZE, game: moves, line: moves, ply, findings: {} };
};

test('a link leads back to its position, on any board', () => {
  fc.assert(
    fc.property(anyBoard, fc.nat(), ({ size, moves }, choice) => {
      const study = { size, moves, ply: choice % (moves.length + 1) };
      expect(read(addresses.analysisOf(study).split('?')[1])).toEqual(study);
    }),
  );
});

test('a link may be typed loosely, but must name a legal game', () => {
  expect(read('size=12X4&moves=4 4B).&ply=x')).toEqual({
    size: { x: 12, y: 4 },
    moves: [3, 3, 10],
    ply: 3,
  });
  for (const query of ['moves=8', 'moves=1111111', 'moves=12121212', 'size=99999x6', 'size=7']) {
    expect(read(query)).toBeUndefined();
  }
});

test('another move opens a side line, and the game’s own leads back', () => {
  const side = withMove(opened([3, 3, 2], 1), 0);
  expect([side.line, side.ply, branchPly(side)]).toEqual([[3, 0], 2, 1]);
  const back = withMove({ ...side, ply: 1 }, 3);
  expect([back.line, back.ply, branchPly(back)]).toEqual([[3, 3, 2], 2, -1]);
});

test('the search starts at the board, comes to an end, and names only proved mistakes', () => {
  const state = opened(readMoves('1212121'), 2);
  const knowledge = { solver: new Solver(10), repertoire: undefined };
  expect(nextLook(state)).toEqual({ ply: 2, look: 0 });
  for (let next = nextLook(state); next; next = nextLook(state)) {
    const moves = state.line.slice(0, next.ply);
    const values = valueColumns(boardOf(CLASSIC_SIZE, moves), 2000, knowledge);
    state.findings[writeMoves(moves)] = { values, looks: next.look + 1 };
  }
  expect(chartOf(state).map(({ isProved, height }) => isProved && height)).toEqual([
    ...Array(6).fill(false),
    1,
    1,
  ]);
  expect(turningsOf(state)).toEqual([]);

  const missedWin = { ...state, line: readMoves('1212123') };
  expect(turningsOf(missedWin)).toEqual([
    { ply: 6, tag: 1, mistake: 'winToLoss', played: 2, better: [0] },
  ]);
});
