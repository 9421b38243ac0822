import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { addresses } from '@/lib/games/connect-four/addresses';
import { chartOf } from '@/lib/games/connect-four/client/analysis/chart';
import { readStudy } from '@/lib/games/connect-four/client/analysis/link';
import { nextLook, withResult } from '@/lib/games/connect-four/client/analysis/looks';
import {
  nextMistake,
  retry,
  reveal,
  stageOf,
  startPractice,
} from '@/lib/games/connect-four/client/analysis/practice';
import { reportOn, turningsOf } from '@/lib/games/connect-four/client/analysis/report';
import {
  branchPly,
  findingAt,
  startAnalysis,
  withMove,
} from '@/lib/games/connect-four/client/analysis/state';
import { takeLook } from '@/lib/games/connect-four/client/analysis/take-look';
import { CLASSIC_SIZE, openColumns } from '@/lib/games/connect-four/rules/board';
import { readMoves } from '@/lib/games/connect-four/rules/notation';
import { proveOutcome } from '@/lib/games/connect-four/rules/outcomes';
import { accuracyOf, positionValue } from '@/lib/games/connect-four/rules/review';
import { Solver } from '@/lib/games/connect-four/rules/solver/solver';
import { readBook } from '@/scripts/connect-four/files';
import { measureReviews, reviewGame } from '@/scripts/connect-four/reviews';
import { anyBoard } from './boards';
import { pliesAfter, quietBoard, scoreOf } from './oracle';

const knowledge = { solver: new Solver(), book: readBook(), repertoire: undefined };
const review = (moves, size) => reviewGame(readMoves(moves), knowledge, size);

/** Searches with a hundredth of the page's nodes until `isEnough`. */
function searched(start, isEnough) {
  let state = start;
  for (let look = nextLook(state); look && !isEnough(state); look = nextLook(state)) {
    const values = takeLook({ ...look, nodes: look.nodes / 100 }, knowledge);
    state = { ...state, findings: withResult(state.findings, look, values) };
  }
  return state;
}

const read = (query) => readStudy(new URLSearchParams(query));
const opened = (moves, ply = moves.length) => {
  return startAnalysis({ size: CLASSIC_SIZE, moves, line: moves, ply });
};

test('a link leads back to its position, on any board', () => {
  fc.assert(
    fc.property(anyBoard, fc.nat(), ({ size, moves }, choice) => {
      const study = { size, moves, line: moves, ply: choice % (moves.length + 1) };
      expect(read(addresses.analysisOf(study).split('?')[1])).toEqual(study);
    }),
  );
});

test('a link may be typed loosely, but must name a legal game', () => {
  expect(read('size=12X4&moves=4 4B).&ply=x')).toEqual({
    size: { x: 12, y: 4 },
    moves: [3, 3, 10],
    line: [3, 3, 10],
    ply: 3,
  });
  for (const query of [
    'moves=8',
    'moves=1111111',
    'moves=12121212',
    'size=99999x6',
    'size=7',
    'moves=4&line=48',
  ]) {
    expect(read(query)).toBeUndefined();
  }
});

test('another move opens a side line, and the game’s own leads back', () => {
  const side = withMove(opened([3, 3, 2], 1), 0);
  expect([side.line, side.ply, branchPly(side)]).toEqual([[3, 0], 2, 1]);
  const back = withMove({ ...side, ply: 1 }, 3);
  expect([back.line, back.ply, branchPly(back)]).toEqual([[3, 3, 2], 2, -1]);
});

test('the address of a side line keeps the game', () => {
  const side = withMove(withMove(opened([3, 3, 2, 2, 4], 1), 0), 6);
  const address = addresses.analysisOf({ ...side, moves: side.game, ply: 2 });
  expect(startAnalysis(read(address.split('?')[1]))).toEqual({ ...side, ply: 2 });
});

test('the search starts at the board, proves every position, and comes to an end', () => {
  const start = opened(readMoves('1212121'), 2);
  expect(nextLook(start).moves).toEqual([0, 1]);
  const state = searched(start, () => false);
  expect(chartOf(state).map(({ isProved }) => isProved)).toEqual(Array(8).fill(true));
  expect(turningsOf(state).at(-1)).toMatchObject({ ply: 5, better: [0], isDecisive: true });
});

test('a proof of the outcome agrees with plain minimax, in every column that it names', () => {
  const signs = { win: 1, draw: 0, loss: -1 };
  for (const board of range(60).map((seed) => quietBoard(CLASSIC_SIZE, 30 + (seed % 10), seed))) {
    const blank = range(7).map((column) =>
      openColumns(board).includes(column) ? { outcome: 'unknown', estimate: 0.5 } : null,
    );
    const values = proveOutcome(board, blank, 1e6, knowledge);
    expect(signs[positionValue(values).outcome]).toBe(Math.sign(scoreOf(board)) + 0);
    for (const column of openColumns(board)) {
      const { outcome, cannotWin } = values[column];
      const possible = outcome === 'unknown' ? [-1, 0, cannotWin ? 0 : 1] : [signs[outcome]];
      expect(possible).toContain(Math.sign(pliesAfter(board, column)) + 0);
    }
  }
});

test.each([
  ['34443433464557', 5],
  ['2444544535336212', 5],
  ['2434344334353767456556', 3],
  ['247634465537', 5],
])('in %s, red loses by move %i', (moves, move) => {
  const decisive = turningsOf(review(moves)).filter(({ isDecisive }) => isDecisive);
  expect(decisive.map(({ tag, ply }) => [tag, ply + 1])).toEqual([[1, move]]);
});

test('the turning points of seeded games add up to their results', () => {
  expect(measureReviews(4)).toMatchObject({ unproved: 0, unexplained: 0, masterMistakes: 0 });
});

test('on a large board, the first move that is proved to lose is named', () => {
  const state = review('55661171', { x: 9, y: 7 });
  expect(turningsOf(state)[0]).toMatchObject({ ply: 3, tag: 2, mistake: 'firstLoss', better: [] });
  expect(reportOn(state, 1).isEstimate).toBe(true);
});

test('accuracy is what the moves kept, where there was anything to keep', () => {
  const [win, draw, loss] = ['win', 'draw', 'loss'].map((outcome) => ({ outcome, moves: null }));
  const accuracy = (...rows) => accuracyOf(rows.map((values) => ({ values, played: 0 })));
  expect(accuracy([win, draw], [draw, loss, null])).toBe(1);
  expect(accuracy([draw, win], [draw, draw], [loss, draw], [win, win], [loss, loss])).toBe(0.75);
  expect(accuracy([loss, win])).toBe(0);
  expect(accuracy([loss, loss])).toBeNull();
});

describe('finding the better move', () => {
  const stage = (state) => stageOf(state, state.practice);

  test('takes every column that keeps the outcome, and counts those found unaided', () => {
    const asked = startPractice(review('3444343'), 1);
    const { plies } = asked.practice;
    expect([stage(asked), asked.ply, plies.length > 1]).toEqual(['asking', 0, true]);
    const wrong = withMove(asked, 2);
    expect(stage(wrong)).toBe('wrong');
    const again = retry(wrong, wrong.practice);
    expect([stage(again), again.practice.missed]).toEqual(['asking', 2]);

    const right = withMove(again, 3);
    expect(stage(right)).toBe('right');
    let state = nextMistake(right, right.practice);
    for (const ply of plies.slice(1)) {
      expect(state.ply).toBe(ply);
      const shown = reveal(state, state.practice);
      expect([stage(shown), shown.line[ply] === shown.game[ply]]).toEqual(['revealed', false]);
      state = nextMistake(shown, shown.practice);
    }
    expect([stage(state), state.practice.found, state.line]).toEqual(['done', 1, state.game]);
  });

  test('waits for the proof of a column that is still open', () => {
    const asked = startPractice(review('3444343'), 1);
    const finding = findingAt(asked, 0);
    const values = finding.values.with(0, { outcome: 'unknown', estimate: 0.9 });
    const tried = withMove(
      { ...asked, findings: { ...asked.findings, '': { ...finding, values } } },
      0,
    );
    expect(stage(tried)).toBe('checking');
    expect(stage(searched(tried, (state) => stage(state) !== 'checking'))).toBe('wrong');
  });
});
