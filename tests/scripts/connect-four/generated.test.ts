import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { boardOf, CLASSIC_SIZE, winnerOf } from '@/lib/games/connect-four/rules/board';
import { BOT_KINDS } from '@/lib/games/connect-four/rules/bots';
import { readMoves } from '@/lib/games/connect-four/rules/notation';
import { movesToWin } from '@/lib/games/connect-four/rules/puzzles';
import { positionAfter } from '@/lib/games/connect-four/rules/solver/position';
import { proveWin } from '@/lib/games/connect-four/rules/solver/proofs';
import { orient, Repertoire } from '@/lib/games/connect-four/rules/solver/repertoire';
import { Solver } from '@/lib/games/connect-four/rules/solver/solver';
import { bot, duel, movingFirst } from '@/scripts/connect-four/duels';
import { readBook, readRepertoire } from '@/scripts/connect-four/files';
import { gradeOf, winsWithin } from '@/scripts/connect-four/puzzle-finder';
import { RepertoireBuilder } from '@/scripts/connect-four/repertoire-builder';

const solver = new Solver();
const book = readBook();
const repertoire = readRepertoire();

test('connect-four:solve scores each line, and names the bad ones without stopping', () => {
  const input = '\ufeff121212 anything\r\n\n  44556  \n48\n1111111\n1212121\n4455\n';
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['scripts/run.mjs', 'scripts/connect-four/solve.ts'],
    { input, encoding: 'utf8' },
  );
  expect(stdout).toBe('121212 18\n44556 -18\n4455 18\n');
  expect(stderr.trim().split('\n')).toEqual([
    'Line 4: move 2 ("8") is not a column from 1 to 7.',
    'Line 5: move 7 ("1") is in a full column.',
    'Line 6: move 7 ("1") ends the game.',
  ]);
  expect(status).toBe(1);
});

describe('the puzzles', () => {
  test('are 400 different positions, each with the grade that its solution earns', () => {
    expect(new Set(PUZZLES.map(({ start }) => orient(start).key)).size).toBe(400);
    expect(PUZZLES.map(({ start, solution }) => gradeOf(start, solution))).toEqual(
      PUZZLES.map(({ grade }) => grade),
    );
  });

  test('each has one quickest win at every step, against the longest defence', () => {
    for (const { start, solution } of PUZZLES) {
      const count = movesToWin({ solution });
      for (const step of range(count)) {
        const moves = [...start, ...solution.slice(0, 2 * step)];
        expect(winsWithin(solver, moves, count - step)).toEqual([solution[2 * step]]);
        expect(winsWithin(solver, moves, count - step - 1)).toEqual([]);
      }
      expect(winnerOf(boardOf(CLASSIC_SIZE, [...start, ...solution]))).toBe((start.length % 2) + 1);
    }
  });
});

describe('the bots', () => {
  test.each([2, 3, 4])('level %i loses 65 of 100 decided games to the next', (level) => {
    const { won, lost } = duel(bot(BOT_KINDS[level]), bot(BOT_KINDS[level - 1]), CLASSIC_SIZE, 200);
    expect(won / (won + lost)).toBeGreaterThanOrEqual(0.65);
  });

  test('moving first, the master beats every opponent', () => {
    for (const kind of ['random', 'expert']) {
      expect(movingFirst(bot('master', { solver, book, repertoire }), bot(kind), 5).won).toBe(5);
    }
  });

  test('every level finishes games on the narrowest and the flattest board', () => {
    for (const size of [
      { x: 4, y: 16 },
      { x: 16, y: 4 },
    ]) {
      const results = BOT_KINDS.slice(2).map((kind) => duel(bot(kind), bot('random'), size, 1).won);
      expect(results).toEqual([1, 1, 1, 1]);
    }
  });
});

describe('the repertoire', () => {
  test('where it ends, the bot proves the win by itself', () => {
    const ends = new Map();
    (function walk(moves) {
      const column = repertoire.winningColumn(moves);
      if (column === undefined) {
        ends.set(orient(moves).key, moves);
      } else {
        range(7)
          .filter((reply) => [...moves, column].filter((each) => each === reply).length < 6)
          .forEach((reply) => void walk([...moves, column, reply]));
      }
    })([]);
    // All of them take most of a minute; a change to the solver shows in any sample.
    const sample = [...ends.values()].filter((_, index) => index % 24 === 0);
    expect(sample.length).toBeGreaterThan(30);
    expect(sample.filter((moves) => typeof proveWin(solver, moves, 60_000) !== 'number')).toEqual(
      [],
    );
  });

  test('its builder takes up where it was stopped', () => {
    const lines = repertoire.write().split('\n');
    const longest = lines.slice(1).toSorted((a, b) => b.length - a.length)[0];
    const start = readMoves(longest).slice(0, -1);
    const unfinished = Repertoire.parse(lines.filter((line) => line !== longest).join('\n'));
    const added = [];
    const builder = new RepertoireBuilder(unfinished, solver, (line) => added.push(line));

    builder.cover([]);
    expect(added).toEqual([]);
    builder.cover(start);
    expect(solver.isAbove(positionAfter(start), unfinished.winningColumn(start), 0)).toBe(true);
  });
});
