import { describe, expect, test } from 'vitest';
import { clear, collect, fire, matches, score } from '@/lib/games/match3/content/design';
import { pieceOf } from '@/lib/games/match3/rules/board';
import { findFault } from '@/lib/games/match3/rules/check';
import { shuffle } from '@/lib/games/match3/rules/deal';
import { playMove, resultOf, startGame } from '@/lib/games/match3/rules/game';
import { findMatches, hasLegalSwap, legalSwaps } from '@/lib/games/match3/rules/matches';
import { levelOf, move, staged } from './boards';

const places = (cells) => cells.map(({ x, y }) => `${x}${y}`).sort();
const objective = (type, operator, target) => ({ type, subject: null, operator, target });
const THREE = 'RR.R';

describe('matches', () => {
  test.each([
    ['three', '..R. RR..', 60, undefined],
    ['four across', '..R. RR.R', 120, 'row'],
    ['four down', '..R. ...R ..R. ..R.', 120, 'column', [3, 1, 2, 1]],
    ['five', '..R.. RR.RR', 200, 'prism'],
    ['an L', '..R RR. ..R ..R', 200, 'bomb'],
    ['a T', '..R. .R.R ..R. ..R.', 200, 'bomb'],
  ])('%s', (_, picture, points, kind, swapped = [2, 0, 2, 1]) => {
    const { burst, tally } = staged(picture).swap(...swapped);
    expect(tally).toMatchObject({ score: points, matches: 1, moves: 1 });
    expect(burst.births.map(({ cell, piece }) => [cell.x, cell.y, piece.kind])).toEqual(
      kind ? [[2, 1, kind]] : [],
    );
  });

  test('a cascade multiplies by its depth', () => {
    const { swap, steps, at } = staged('....... ....... ....... ....... ....... ....... RR.R');
    for (const cell of [at(1, 5), at(2, 5)]) {
      cell.piece = pieceOf('gem', at(2, 6).piece.colour);
    }
    at(0, 5).piece = pieceOf('gem', 6);
    swap(3, 6, 2, 6);
    const [first, second] = steps.filter(({ kind }) => kind === 'burst');
    expect(second.burst.matches).toHaveLength(1);
    expect(second.tally.score - first.tally.score).toBe(120);
  });

  test.each([
    ['no match', move(5, 5, 6, 5)],
    ['not neighbours', move(3, 0, 1, 0)],
    ['diagonal', move(3, 1, 2, 0)],
    ['itself', move(2, 0, 2, 0)],
    ['off the board', move(0, 0, -1, 0)],
    ['a locked gem', move(2, 1, 2, 0)],
  ])('a swap with %s is refused and changes nothing', (_, illegal) => {
    const { game } = staged('RR.R ..lR');
    const before = JSON.stringify([
      game.board.cells.map(({ piece }) => piece),
      game.tally,
      game.random.state(),
    ]);
    expect(playMove(game, illegal)).toBe('illegal_move');
    expect(
      JSON.stringify([game.board.cells.map(({ piece }) => piece), game.tally, game.random.state()]),
    ).toBe(before);
  });
});

describe('specials', () => {
  const inMiddle = (signs) => `. . . ..${signs}`;
  const struckBy = (picture) => staged(picture).swap(2, 3, 3, 3).burst.struck;
  const where = (test) => places(staged('.').game.board.cells.filter(test));

  test.each([
    ['-', ({ y }) => y === 3],
    ['|', ({ x, y }) => x === 3 || (y === 3 && x > 3 && x < 6)],
    ['*', ({ x, y }) => (Math.abs(x - 3) < 2 && Math.abs(y - 3) < 2) || (y === 3 && x === 5)],
  ])('%s fires when it is matched', (sign, isStruck) => {
    expect(places(struckBy(inMiddle(`${sign}.RR`)))).toEqual(where(isStruck));
  });

  test.each([
    ['line and line', '--', ({ x, y }) => x === 3 || y === 3],
    ['line and bomb', '|*', ({ x, y }) => Math.abs(x - 3) < 2 || Math.abs(y - 3) < 2],
    ['bomb and bomb', '**', ({ x, y }) => Math.abs(x - 3) < 3 && Math.abs(y - 3) < 3],
    ['prism and line', '@-', ({ x, y }) => y === 0 || x === 2],
    [
      'prism and bomb',
      '@*',
      ({ x, y }) => (x < 2 && y < 2) || (Math.abs(x - 2) < 2 && Math.abs(y - 3) < 2),
    ],
    ['prism and prism', '@@', () => true],
  ])('%s combine', (_, signs, isStruck) => {
    const { burst, tally } = staged(`R${inMiddle(signs)}`).swap(2, 3, 3, 3);
    expect(places(burst.struck)).toEqual(
      where((cell) => isStruck(cell) || (cell.x === 3 && cell.y === 3)),
    );
    expect(tally.combo).toBe(1);
    expect(tally.line + tally.bomb + tally.prism).toBe(2);
  });

  test('a prism takes the colour it is swapped with', () => {
    expect(places(struckBy('R.....R . . ..@R'))).toEqual(['00', '23', '33', '60']);
  });

  test('a blast sets off the specials that it reaches, each once', () => {
    const { burst } = staged('|.....- . . |.-.RR|').swap(2, 3, 3, 3);
    expect(places(burst.blasts.map(({ origin }) => origin))).toEqual([
      '00',
      '03',
      '33',
      '60',
      '63',
    ]);
  });
});

describe('obstacles', () => {
  test('stone loses one layer to a match beside it, however many gems touch it', () => {
    const { pieces, tally } = staged('RR.R 13').swap(3, 0, 2, 0);
    expect([pieces[7].kind, pieces[8].layers, tally.stone]).toEqual(['empty', 2, 1]);
  });

  test('coconuts and moss break from a match beside them, and iron only from a blast', () => {
    expect(staged('RR.R omi').swap(3, 0, 2, 0).tally).toMatchObject({ nut: 1, moss: 1, iron: 0 });
    const { tally, pieces } = staged('-R.R.iI').swap(3, 0, 2, 0);
    expect([tally.iron, pieces[6].layers]).toEqual([1, 1]);
  });

  test('a lock takes the hit for its gem and its jelly', () => {
    const { swap, at } = staged('LR.R');
    const { pieces, tally } = swap(3, 0, 2, 0);
    expect(pieces[0]).toEqual(pieceOf('gem', 0));
    expect(tally).toMatchObject({ lock: 1, red: 2, jelly: 0 });
    expect(at(0, 0).jelly).toBe(1);
  });

  test('jelly counts once its last layer has gone', () => {
    const { tally } = staged('-R.RjJ').swap(3, 0, 2, 0);
    expect(tally.jelly).toBe(1);
  });

  test('moss grows after a move that cuts none, and only then', () => {
    const grown = staged('RR.R . . . . . ......m');
    grown.swap(3, 0, 2, 0);
    const cut = staged('RR.R m . . . . ......m');
    cut.swap(3, 0, 2, 0);
    const spreads = ({ steps }) => steps.filter(({ kind }) => kind === 'spread').length;
    expect([spreads(grown), spreads(cut)]).toEqual([1, 0]);
  });

  test('a relic survives blasts, falls across holes and leaves at the foot, but rests on stone', () => {
    const { swap, game, at } = staged('r..r _ . ...I . . |R.R', {
      objectives: [clear('relic', 2)],
    });
    swap(3, 6, 2, 6);
    expect(game.tally.relic).toBe(1);
    expect(game.board.lanes[3].filter(({ piece }) => piece.kind === 'relic')).toHaveLength(1);
    expect(at(0, 1)).toBeUndefined();
  });
});

describe('objectives', () => {
  const endingWith = (objectives, fields = {}) => {
    const { swap, game } = staged(`${THREE} _______`, { objectives, gemKinds: 7, ...fields });
    swap(3, 0, 2, 0);
    return game.ending;
  };

  test.each([
    ['>=', 3, 'won'],
    ['>=', 4, null],
    ['>', 2, 'won'],
    ['>', 3, null],
    ['=', 3, 'won'],
    ['=', 4, null],
    ['=', 2, 'constraintBroken'],
    ['<=', 3, 'won'],
    ['<=', 2, 'constraintBroken'],
    ['<', 4, 'won'],
    ['<', 3, 'constraintBroken'],
  ])('three red gems against %s %i give %s', (operator, target, ending) => {
    expect(endingWith([matches(1), collect('red', target, operator)])).toBe(ending);
  });

  test('the last move can win, and otherwise loses', () => {
    expect(endingWith([score(60)], { moveLimit: 1 })).toBe('won');
    expect(endingWith([score(61)], { moveLimit: 1 })).toBe('outOfMoves');
    expect(endingWith([score(61), objective('moves', '<', 2)])).toBe('outOfMoves');
  });

  test('the finale adds score and stars, but neither wins nor breaks anything', () => {
    expect(endingWith([score(61)])).toBe(null);
    const { swap, game, steps } = staged(`${THREE} _______`, {
      gemKinds: 7,
      objectives: [matches(1), score(60, '<='), fire('line', 0, '=')],
    });
    swap(3, 0, 2, 0);
    expect(steps.find(({ kind }) => kind === 'finale').tally.score).toBe(60 + 29 * 300);
    expect(game.tally.line).toBeGreaterThanOrEqual(12);
    expect(resultOf(game)).toMatchObject({ completed: true, stars: 3 });
    expect(swap(0, 0, 1, 0)).toBe('move_after_end');
  });

  test.each([
    [[61, 62], 1],
    [[60, 61], 2],
    [[59, 60], 3],
  ])('60 points against %j earn %i', (starScores, stars) => {
    const { swap, game } = staged(`${THREE} _______`, {
      gemKinds: 7,
      moveLimit: 1,
      objectives: [matches(1)],
      starScores,
    });
    swap(3, 0, 2, 0);
    expect(resultOf(game)).toEqual({ completed: true, score: 60, stars });
  });

  test.each([
    [{ timeLimit: 60 }, 60_000],
    [{ objectives: [score(1e8), objective('time', '<', 60)] }, 59_000],
  ])('the clock of %j takes moves in order until %i ms', (fields, lastMs) => {
    const game = startGame(levelOf(fields), 1);
    const playAt = (at) => playMove(game, { ...legalSwaps(game.board)[0], at });
    expect([undefined, 0, 99, 100, 50, lastMs + 1, lastMs].map(playAt)).toEqual([
      'move_without_time',
      undefined,
      'move_too_soon',
      undefined,
      'move_too_soon',
      'move_too_late',
      undefined,
    ]);
  });
});

describe('a board without a move', () => {
  test('is shuffled with the same gems, around specials and obstacles', () => {
    const { game } = staged('*..2 .l.. ..r_');
    const { cells } = game.board;
    const before = cells.map(({ piece }) => piece);
    expect(hasLegalSwap(game.board)).toBe(false);

    expect(shuffle(game.board, 5, game.random)).toBe(true);
    expect([hasLegalSwap(game.board), findMatches(game.board)]).toEqual([true, []]);
    const colours = (pieces) => pieces.map(({ colour }) => colour).sort();
    expect(colours(cells.map(({ piece }) => piece))).toEqual(colours(before));
    for (const index of [0, 3, 8, 16]) {
      expect(cells[index].piece).toBe(before[index]);
    }
  });

  test('ends the level when moss has left no room', () => {
    const { swap, game } = staged('RR.R___ _______ _______ _______ _______ _______ _______');
    swap(3, 0, 2, 0);
    expect(game.ending).toBe(null);

    const overgrown = staged('RR.Rm__ _______ _______ _______ _______ _______ _______');
    overgrown.swap(3, 0, 2, 0);
    expect(overgrown.game.ending).toBe('stuck');
  });
});

test.each([
  ['size', { layout: Array(5).fill('....') }],
  ['size', { layout: Array(11).fill('.....') }],
  ['size', { layout: ['......', ...Array(4).fill('.....')] }],
  ['unknown_sign', { layout: Array(5).fill('....?') }],
  ['gem_kinds', { gemKinds: 3 }],
  ['gem_kinds', { gemKinds: 8 }],
  ['no_goal', { objectives: [matches(9, '<=')] }],
  ['no_limit', { moveLimit: null }],
  ['goal_out_of_reach', { objectives: [clear('jelly', 1)] }],
  ['goal_out_of_reach', { objectives: [collect('white', 1)] }],
  ['relic_at_exit', { layout: Array(5).fill('r....') }],
  ['no_move', { layout: ['1.1.1', '11111', '1.1.1', '11111', '1.1.1'] }],
])('a level has the fault %s', (fault, fields) => {
  expect(findFault(levelOf(fields))).toBe(fault);
});
