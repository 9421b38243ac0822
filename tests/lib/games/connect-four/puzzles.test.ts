import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { PuzzleSession } from '@/lib/games/connect-four/client/puzzle-session';
import { RushSession, scoreOf } from '@/lib/games/connect-four/client/rush-session';
import { PUZZLE_RATINGS, PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { NO_PROGRESS, puzzleSave, withProgress } from '@/lib/games/connect-four/puzzle-save';
import { boardOf, CLASSIC_SIZE, winnerOf } from '@/lib/games/connect-four/rules/board';
import {
  puzzleAtLevel,
  ratingAfter,
  ratingOfPuzzle,
} from '@/lib/games/connect-four/rules/puzzle-rating';
import { RUSH_MS, rushOf } from '@/lib/games/connect-four/rules/rush';

vi.mock('@/lib/platform/browser/play-log');
vi.mock('@/lib/platform/browser/save-slot', () => ({
  SaveSlot: class {
    ready = async () => undefined;
    load = vi.fn();
    flush = vi.fn();
    save(state) {
      this.state = state;
    }
  },
}));

const numbers = fc.array(fc.integer({ min: 1, max: 400 }), { maxLength: 30 });
const anyProgress = fc
  .record({ solved: numbers, passed: numbers, failed: numbers, bestRush: fc.nat(80) })
  .map((progress) => withProgress(undefined, progress));
const ratingOf = (progress) => ratingAfter(progress, PUZZLE_RATINGS);

describe('the save', () => {
  test('of format 1 keeps its solved puzzles, and starts unrated', () => {
    const state = puzzleSave.parse({ solved: [1, 7] }, 1);
    expect(state).toEqual({ ...NO_PROGRESS, solved: [1, 7] });
    expect(ratingOf(state)).toEqual({ rating: 1500, isProvisional: true });
  });

  test('merges to the same in any order, however often, and loses nothing', () => {
    const merge = (mine, theirs) => puzzleSave.merge(undefined, mine, theirs);
    fc.assert(
      fc.property(anyProgress, anyProgress, anyProgress, (a, b, c) => {
        const all = merge(merge(a, b), c);
        expect(merge(merge(c, a), merge(b, a))).toEqual(all);
        for (const set of ['solved', 'passed', 'failed']) {
          expect(new Set(all[set])).toEqual(new Set([...a[set], ...b[set], ...c[set]]));
        }
        expect(all.bestRush).toBe(Math.max(a.bestRush, b.bestRush, c.bestRush));
      }),
    );
  });
});

describe('the rating', () => {
  test('never falls with a success, nor rises with a miss', () => {
    fc.assert(
      fc.property(anyProgress, fc.integer({ min: 1, max: 400 }), (progress, number) => {
        const ratingWith = (set) => ratingOf(withProgress(progress, { [set]: [number] })).rating;
        expect(ratingWith('passed')).toBeGreaterThanOrEqual(ratingOf(progress).rating);
        expect(ratingWith('failed')).toBeLessThanOrEqual(ratingOf(progress).rating);
      }),
    );
  });

  test.each([1100, 1500, 2000])('finds a player of %i in 60 puzzles at their level', (strength) => {
    const random = createRandom(strength, 'player');
    let progress = NO_PROGRESS;
    for (const _ of range(60)) {
      const number = puzzleAtLevel(progress, PUZZLE_RATINGS);
      const passes = random.chance(1 / (1 + 10 ** ((PUZZLE_RATINGS[number - 1] - strength) / 400)));
      progress = withProgress(progress, { [passes ? 'passed' : 'failed']: [number] });
    }
    expect(progress.passed.length + progress.failed.length).toBe(60);
    expect(Math.abs(ratingOf(progress).rating - strength)).toBeLessThan(120);
    expect(ratingOf(progress).isProvisional).toBe(false);
  });
});

test('a rush has won positions that never get easier, and differs by its seed', () => {
  const rush = rushOf(PUZZLES, 1);
  const ratings = rush.map(ratingOfPuzzle);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  expect(new Set(rush.map(({ number }) => number)).size).toBe(80);
  for (const { start, solution } of rush) {
    expect(winnerOf(boardOf(CLASSIC_SIZE, [...start, ...solution]))).toBe((start.length % 2) + 1);
  }
  expect(rushOf(PUZZLES, 2)).not.toEqual(rush);
});

describe('on a page', () => {
  const { signal } = new AbortController();
  const wrongIn = ({ solution }) => (solution[0] + 1) % 7;
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('window', globalThis);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  function play(session, columns) {
    for (const column of columns) {
      session.drop(column);
      vi.advanceTimersByTime(1000);
    }
  }
  const ownMoves = ({ solution }) => solution.filter((_, step) => step % 2 === 0);

  function startRush() {
    const session = new RushSession(signal);
    session.start(5);
    return { session, puzzles: session.store.getState().puzzles };
  }

  test('only the first try at a puzzle is rated', () => {
    const [puzzle] = PUZZLES;
    const [clean, fumbled] = range(2).map(() => new PuzzleSession(puzzle, signal));
    play(clean, ownMoves(puzzle));
    clean.restart();
    play(clean, [wrongIn(puzzle)]);
    play(fumbled, [wrongIn(puzzle), ...ownMoves(puzzle)]);
    expect(clean.progress.current).toMatchObject({ solved: [1], passed: [1], failed: [] });
    expect(fumbled.progress.current).toMatchObject({ solved: [1], passed: [], failed: [1] });
    expect(fumbled.store.getState().ratingChange).toBeLessThan(0);
  });

  test('a rush saves its record at once, takes a double tap once, and ends at three strikes', () => {
    const { session, puzzles } = startRush();
    play(session, ownMoves(puzzles[0]));
    expect(session.progress.current).toEqual({ ...NO_PROGRESS, bestRush: 1 });
    session.drop(wrongIn(puzzles[1]));
    play(session, [wrongIn(puzzles[1])]);
    expect(session.store.getState()).toMatchObject({ results: [true, false], ending: null });
    play(session, puzzles.slice(2, 4).map(wrongIn));
    expect(session.store.getState().ending).toBe('strikes');
  });

  test('a rush ends after three minutes, also on a device that slept', () => {
    const waited = startRush().session;
    vi.advanceTimersByTime(RUSH_MS - 1);
    expect(waited.store.getState().ending).toBeNull();
    vi.advanceTimersByTime(1);
    expect(waited.store.getState().ending).toBe('time');

    const { session, puzzles } = startRush();
    vi.setSystemTime(Date.now() + RUSH_MS);
    play(session, ownMoves(puzzles[0]));
    expect([session.store.getState().ending, scoreOf(session.store.getState())]).toEqual([
      'time',
      0,
    ]);
  });
});
