import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import {
  boardOf,
  CLASSIC_SIZE,
  drop,
  openColumns,
  winnerOf,
} from '@/lib/games/connect-four/rules/board';
import { chooseColumn } from '@/lib/games/connect-four/rules/bots';
import { Book } from '@/lib/games/connect-four/rules/solver/book';
import { positionAfter } from '@/lib/games/connect-four/rules/solver/position';
import { mirrored } from '@/lib/games/connect-four/rules/solver/repertoire';
import { Solver, widestBounds } from '@/lib/games/connect-four/rules/solver/solver';
import { buildBook } from '@/scripts/connect-four/book-builder';
import { BOOK_FILE, readBook } from '@/scripts/connect-four/files';
import { quietBoard } from './oracle';

const book = readBook();
const solver = new Solver();

function solvedOutcome(moves) {
  const position = positionAfter(moves);
  const bounds = widestBounds(position);
  solver.split(position, bounds, 0);
  solver.split(position, bounds, -1);
  return bounds.lower > 0 ? 1 : Math.sign(bounds.upper);
}

/** For the side that plays it. */
function outcomeOfMove(board, column) {
  const next = drop(board, column);
  return winnerOf(next) ? 1 : 0 - (book.outcomeAfter(next.moves) ?? solvedOutcome(next.moves));
}

test('only the centre wins, and only its neighbours draw', () => {
  const empty = boardOf(CLASSIC_SIZE, []);
  expect(range(7).map((column) => outcomeOfMove(empty, column))).toEqual([-1, -1, 0, 1, 0, -1, -1]);
  expect(book.outcomeAfter(range(9).map((ply) => ply % 7))).toBeUndefined();
});

test('a position is worth what its best move is, and what its mirror image is', () => {
  for (const board of range(1600).map((seed) => quietBoard(CLASSIC_SIZE, seed % 8, seed))) {
    const best = Math.max(...openColumns(board).map((column) => outcomeOfMove(board, column)));
    const listed = [board.moves, board.moves.map(mirrored)].map((moves) =>
      book.outcomeAfter(moves),
    );
    expect(listed).toEqual([best, best]);
  }
});

test('with eight discs it agrees with the solver', () => {
  const pairs = range(40)
    .map((seed) => quietBoard(CLASSIC_SIZE, 8, seed).moves)
    .map((moves) => [
      solver.budget.within(60_000, () => solvedOutcome(moves)),
      book.outcomeAfter(moves),
    ])
    .filter(([solved]) => solved !== undefined);
  expect(pairs.length).toBeGreaterThan(10);
  expect(pairs.filter(([solved, listed]) => solved !== listed)).toEqual([]);
});

test('the strongest bot keeps the outcome, on either side, in the book and behind it', () => {
  for (const seed of range(12)) {
    const board = quietBoard(CLASSIC_SIZE, [1, 4, 7, 8, 13, 16][seed % 6], seed);
    const column = chooseColumn('master', board, createRandom(seed, 'bot'), { solver, book });
    const outcome = book.outcomeAfter(board.moves) ?? solvedOutcome(board.moves);
    expect(outcomeOfMove(board, column)).toBe(outcome);
  }
});

test('the file carries its credit, and nothing else passes for it', () => {
  const file = readFileSync(BOOK_FILE);
  expect(file.toString('latin1', 0, 200)).toMatch(/John Tromp.*CC BY 4\.0/);
  expect(file.equals(book.write())).toBe(true);
  for (const bad of [
    file.subarray(0, -1),
    Buffer.from('<!doctype html>'),
    Buffer.alloc(file.length),
  ]) {
    expect(Book.parse(bad)).toBeUndefined();
  }
});

test('the builder names a bad line, and a missing position', () => {
  expect(() => buildBook('11111122 draw\n11111112 win')).toThrow('Line 2 is not');
  expect(() => buildBook('\ufeff11111122 Draw\r\n')).toThrow('11111123 is missing');
});
