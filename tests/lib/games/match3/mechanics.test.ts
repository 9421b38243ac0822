import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { paintLevel } from '@/lib/games/match3/client/editor/track-brushes';
import { clear, collect, composed, score } from '@/lib/games/match3/content/design';
import { countObstacle } from '@/lib/games/match3/rules/board';
import { findFault } from '@/lib/games/match3/rules/check';
import { playMoves, startGame } from '@/lib/games/match3/rules/game';
import { findMatches, legalSwaps } from '@/lib/games/match3/rules/matches';
import { countOf } from '@/lib/games/match3/rules/objectives';
import { anyLevel, levelOf, playPicks, staged } from './boards';

/** Seven rows of seven signs, from these rows by their numbers. */
const rowsOf = (rows) => range(7).map((y) => (rows[y] ?? '').padEnd(7, '.'));
const placesOf = (cells) => cells.map(({ x, y }) => [x, y]);
/** Swapping (2, 0) with (3, 0) makes three red gems at the top left. */
const THREE = 'RR.R';

describe('a conveyor', () => {
  /** The fifth row's kinds just after the belts have run. */
  function carried(row, track) {
    const { swap, steps } = staged(`${THREE} . . . . ${row}`, { tracks: rowsOf({ 5: track }) });
    swap(2, 0, 3, 0);
    return steps
      .find(({ kind }) => kind === 'convey')
      .pieces.slice(35, 42)
      .map(({ kind }) => kind);
  }

  test('carries even fixed pieces on, and the last one back to its start', () => {
    expect(carried('i.....I', '>>>>>>>')).toEqual(['iron', 'iron', ...Array(5).fill('gem')]);
    expect(carried('..i', '.<<<').indexOf('iron')).toBe(1);
  });

  test('makes matches of its own', () => {
    const { swap, steps } = staged(`${THREE} . . . ......R .....R ......R`, {
      tracks: rowsOf({ 5: '>>>>>>>' }),
    });
    swap(2, 0, 3, 0);
    const { burst } = steps[steps.findIndex(({ kind }) => kind === 'convey') + 1];
    expect(burst.matches.map(({ cells }) => placesOf(cells))).toContainEqual([
      [6, 4],
      [6, 5],
      [6, 6],
    ]);
  });
});

test('a relic falls through a portal, and leaves the board only at the foot beyond it', () => {
  const tracks = rowsOf({ 0: '......a', 3: 'A' });
  const { game, swap, at } = staged('r R R .R', { tracks });
  expect(placesOf(game.board.lanes[at(0, 0).lane]).slice(5, 9)).toEqual([
    [6, 1],
    [6, 0],
    [0, 3],
    [0, 2],
  ]);
  swap(0, 3, 1, 3);
  expect([at(0, 3).piece.kind, game.tally.relic]).toEqual(['relic', 0]);

  const beyond = staged('. . . r ......R ......R .....R', { tracks });
  beyond.swap(5, 6, 6, 6);
  expect(beyond.steps.find(({ kind }) => kind === 'fall').pieces[2 * 7 + 6].kind).toBe('relic');
});

test.each([
  ['track_size', ['.......']],
  ['unknown_track', rowsOf({ 0: 'x' })],
  ['belts_merge', rowsOf({ 0: '>v<', 1: '.v' })],
  ['portal_unpaired', rowsOf({ 3: 'A' })],
  ['portal_unpaired', rowsOf({ 0: '..a.a', 3: 'A' })],
  ['portal_loop', rowsOf({ 1: 'a', 3: 'A' })],
])('tracks are refused with %s', (fault, tracks) => {
  expect(findFault(levelOf({ tracks }))).toBe(fault);
});

describe('a firefly', () => {
  test('is left by a square, but only where the level says so', () => {
    const square = 'RR R.R';
    expect(staged(square).swap(1, 1, 2, 1)).toBe('illegal_move');
    expect(staged(square, { hasFireflies: true }).swap(1, 1, 2, 1).pieces[8].kind).toBe('firefly');
  });

  test.each([
    ['what the goal asks for', '. . ..i.. . j', [clear('jelly')], [0, 5]],
    ['an obstacle, if the goal has no place', '. . ..i..', [score(1e8)], [2, 3]],
    ['a charge before any goal', '. . ....d . j', [clear('jelly')], [4, 3]],
  ])('flies to %s', (_, below, objectives, target) => {
    const goals = objectives.map((goal) => ({ ...goal, target: Math.max(1, goal.target) }));
    const { burst } = staged(`fR.R ${below}`, { objectives: goals }).swap(2, 0, 3, 0);
    expect(placesOf(burst.blasts[0].cells)[0]).toEqual(target);
  });

  test('carries a bomb to its target, and two become three', () => {
    const loaded = staged('f* . . . ....i').swap(0, 0, 1, 0).burst.blasts;
    expect(loaded.map(({ shape, origin }) => [shape, origin.x, origin.y])).toEqual([
      ['flight', 1, 0],
      ['square', 4, 4],
    ]);
    const flights = staged('ff').swap(0, 0, 1, 0).burst.blasts;
    expect(new Set(flights.map(({ cells }) => cells[0])).size).toBe(3);
  });
});

describe('a charge', () => {
  test('counts down with each move, and ends the level at nought', () => {
    const layout = rowsOf({ 5: '_', 6: 'd_' });
    const game = startGame(levelOf({ layout, fuse: 3 }), 1);
    const fuses = [];
    playPicks(game, range(9), () => fuses.push(game.board.rows[6][0].piece.layers));
    expect([fuses, game.ending]).toEqual([[2, 1, 0], 'exploded']);
  });

  test('is defused by a match, and the next falls in while the goal asks for more', () => {
    const { game, swap, steps } = staged('dR.R', { fuse: 9, objectives: [clear('dynamite', 5)] });
    expect(swap(2, 0, 3, 0).tally.dynamite).toBe(1);
    const { pieces } = steps.find(({ kind }) => kind === 'fall');
    expect(pieces.filter(({ kind }) => kind === 'dynamite')).toMatchObject([{ layers: 9 }]);
    expect(countObstacle(game.board, 'dynamite')).toBe(1);
  });
});

test('a composed objective is the weighted sum of its events', () => {
  const goal = composed({ de: '', en: 'Mix' }, { red: 2, matches: 5, stone: 10 }, 21);
  const { game, swap } = staged(`${THREE} 1`, { objectives: [goal] });
  expect(countOf(goal, swap(2, 0, 3, 0).tally)).toBe(3 * 2 + 5 + 10);
  expect(game.ending).toBe('won');
  const onlyStone = composed({ de: '', en: 'Mix' }, { stone: 10, white: 1 }, 11);
  expect(findFault({ ...game.level, objectives: [onlyStone] })).toBe('goal_out_of_reach');
});

test('on any level that the editor paints, a move leaves the board full and at rest, and replays', () => {
  const brushes = ['beltLeft', 'beltRight', 'beltUp', 'beltDown', 'portal', 'dynamite', 'firefly'];
  const place = fc.record({ x: fc.nat(4), y: fc.nat(4) });
  const strokes = fc.array(fc.tuple(fc.constantFrom(...brushes), place, place), {
    minLength: 4,
    maxLength: 30,
  });
  const paint = (level, at, brush) => ({ ...level, ...paintLevel(level, at, brush, false) });
  const levels = fc
    .tuple(anyLevel, fc.boolean(), fc.boolean(), strokes)
    .map(([start, hasFireflies, isGenerous, all]) =>
      all.reduce(
        (level, [brush, one, other]) => {
          const painted =
            brush === 'portal'
              ? paint(paint(level, one, 'entrance'), other, 'exit')
              : paint(level, one, brush);
          return findFault(painted) ? level : painted;
        },
        { ...start, hasFireflies, isGenerous, fuse: 30, objectives: [collect('red', 9999)] },
      ),
    )
    .filter((level) => !findFault(level));
  fc.assert(
    fc.property(
      levels,
      fc.nat(),
      fc.array(fc.nat(), { minLength: 6, maxLength: 12 }),
      (level, seed, picks) => {
        const game = startGame(level, seed);
        const { board, tally } = game;
        const relics = countObstacle(board, 'relic');
        const moves = playPicks(game, picks, () => {
          expect(board.cells.filter(({ piece }) => piece.kind === 'empty')).toEqual([]);
          expect(findMatches(board)).toHaveLength(0);
          expect(game.ending !== null || legalSwaps(board).length > 0).toBe(true);
          expect(countObstacle(board, 'relic') + tally.relic).toBe(relics);
        });
        const again = startGame(level, seed);
        expect([playMoves(again, moves), again.tally]).toEqual([undefined, tally]);
      },
    ),
    { numRuns: 60 },
  );
});
