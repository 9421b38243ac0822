import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { boardOf, CLASSIC_SIZE, openColumns } from '@/lib/games/connect-four/rules/board';
import { readMoves } from '@/lib/games/connect-four/rules/notation';
import { mistakeIn, positionValue } from '@/lib/games/connect-four/rules/review';
import { followUpBound, NO_BOUND } from '@/lib/games/connect-four/rules/solver/follow-up';
import { positionAfter } from '@/lib/games/connect-four/rules/solver/position';
import { mirrored, Repertoire } from '@/lib/games/connect-four/rules/solver/repertoire';
import { Solver } from '@/lib/games/connect-four/rules/solver/solver';
import { valueColumns } from '@/lib/games/connect-four/rules/values';
import { pliesAfter, quietBoard, scoreOf } from './oracle';

const solver = new Solver(12);
const knowledge = { solver, repertoire: undefined };
const endgames = range(150).map((seed) => quietBoard(CLASSIC_SIZE, 30 + (seed % 12), seed));

function trueValue(board, column) {
  const plies = pliesAfter(board, column);
  const moves = Math.ceil(Math.abs(plies) / 2);
  return plies === 0 ? { outcome: 'draw' } : { outcome: plies > 0 ? 'win' : 'loss', moves };
}

describe('the solver', () => {
  test('scores endgames as plain minimax does', () => {
    const scores = endgames.map(({ moves }) => solver.score(positionAfter(moves)));
    expect(scores).toEqual(endgames.map(scoreOf));
    expect(new Set(scores.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
  });

  test('the bound from following up is never below the score', () => {
    const bounded = endgames
      .map((board) => ({ board, position: positionAfter(board.moves) }))
      .filter(({ position }) => !position.winningMoves && followUpBound(position) !== NO_BOUND);
    expect(new Set(bounded.map(({ position }) => position.ply % 2)).size).toBe(2);
    for (const { board, position } of bounded) {
      expect(followUpBound(position)).toBeGreaterThanOrEqual(scoreOf(board));
    }
  });

  test('a middle game scores as its best move does, and as its mirror image', () => {
    for (const board of range(25).map((seed) => quietBoard(CLASSIC_SIZE, 18 + (seed % 2), seed))) {
      const position = positionAfter(board.moves);
      const score = new Solver(10).score(position);
      const scoresAbove = (bar) =>
        openColumns(board).some((column) => solver.isAbove(position, column, bar));
      expect([scoresAbove(score - 1), scoresAbove(score)]).toEqual([true, false]);
      expect(solver.score(positionAfter(board.moves.map(mirrored)))).toBe(score);
    }
  });

  test('a search that runs out of nodes stops there, and spoils no later one', () => {
    const position = positionAfter(readMoves('4444443332255'));
    const fresh = new Solver(14);
    expect(fresh.budget.within(500, () => fresh.score(position))).toBeUndefined();
    expect(fresh.budget.nodes).toBe(501);
    expect(fresh.score(position)).toBe(new Solver(14).score(position));
  });
});

describe('the values of columns', () => {
  const small = range(20).map((seed) => quietBoard({ x: 5, y: 4 }, 11 + (seed % 8), seed));

  test('are exact where the nodes suffice, on any board', () => {
    for (const board of [...endgames.slice(0, 60), ...small]) {
      const open = openColumns(board);
      expect(valueColumns(board, 1e6, knowledge)).toEqual(
        range(board.size.x).map((column) =>
          open.includes(column) ? trueValue(board, column) : null,
        ),
      );
    }
  });

  test('claim nothing false where they do not', () => {
    const outcomes = new Set();
    for (const board of [...endgames, ...small]) {
      solver.forget();
      for (const [column, value] of valueColumns(board, 40, knowledge).entries()) {
        outcomes.add(value?.outcome);
        if (value && value.outcome !== 'unknown') {
          const truth = trueValue(board, column);
          expect(value).toEqual(value.moves === null ? { ...truth, moves: null } : truth);
        }
      }
    }
    expect(outcomes).toEqual(new Set([undefined, 'unknown', 'win', 'draw', 'loss']));
  });

  test('of the empty board are estimates, but for what the repertoire proves', () => {
    const repertoire = new Repertoire();
    repertoire.add([], 3);
    const values = valueColumns(boardOf(CLASSIC_SIZE, []), 5000, { solver, repertoire });
    expect(values.map(({ outcome }) => outcome).join(' ')).toBe(
      'unknown unknown unknown win unknown unknown unknown',
    );
    expect(positionValue(values)).toEqual({ outcome: 'win', moves: null });
  });

  const win = { outcome: 'win', moves: 3 };
  const loss = { outcome: 'loss', moves: 2 };
  const draw = { outcome: 'draw' };
  const guess = { outcome: 'unknown', estimate: -0.9 };

  test.each([
    [[loss, win], 'winToLoss'],
    [[draw, win], 'winToDraw'],
    [[loss, draw, null], 'drawToLoss'],
    [[{ ...win, moves: 9 }, win], null],
    [[guess, win], null],
    [[loss, guess], null],
  ])('playing the first of %j is the mistake %s', (values, mistake) => {
    expect(mistakeIn(values, 0)).toBe(mistake);
  });

  test('a position is proved drawn or lost only if every column is proved', () => {
    expect(positionValue([draw, loss])).toEqual(draw);
    expect(positionValue([draw, guess]).outcome).toBe('unknown');
    expect(positionValue([loss, guess]).outcome).toBe('unknown');
    expect(positionValue([loss, { ...loss, moves: 5 }])).toEqual({ ...loss, moves: 5 });
  });
});

describe('a repertoire', () => {
  const text = 'connect-four repertoire 1\n41425\n';

  test('answers transpositions and mirror images, and survives being written', () => {
    const repertoire = Repertoire.parse(
      Repertoire.parse(`\ufeff${text.replaceAll('\n', '\r\n')}`).write(),
    );
    const columns = ['4142', '4241', '4746', '4143'].map((moves) =>
      repertoire.winningColumn(readMoves(moves)),
    );
    expect(columns).toEqual([4, 4, 2, undefined]);
  });

  test.each(['', '<!doctype html>', text.replace('1\n', '2\n'), `${text}48`, `${text}44`])(
    'is not read from %j',
    (bad) => expect(Repertoire.parse(bad)).toBeUndefined(),
  );
});
