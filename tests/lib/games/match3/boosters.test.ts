import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { Controls } from '@/lib/games/match3/client/board/controls';
import { Play } from '@/lib/games/match3/client/play';
import { clear, score } from '@/lib/games/match3/content/design';
import { MAX_BOOSTS, NO_STOCK } from '@/lib/games/match3/rules/boosters';
import { playMove, playMoves, startGame } from '@/lib/games/match3/rules/game';
import { findMatches, legalSwaps } from '@/lib/games/match3/rules/matches';
import { chestsOf, giftForWins } from '@/lib/games/match3/rules/rewards';
import { levelOf, playPicks, staged } from './boards';

const hammer = (x, y) => ({ booster: 'hammer', cell: { x, y } });

test('the hammer breaks iron, costs no move and burns no fuse; it spares relics and holes', () => {
  const { game, at } = staged('i.r._ . . . . . ......d', {
    fuse: 5,
    objectives: [clear('iron', 1), score(1e8)],
  });
  expect(
    [hammer(2, 0), hammer(4, 0), { booster: 'hammer' }].map((boost) => playMove(game, boost)),
  ).toEqual(Array(3).fill('illegal_boost'));
  playMove(game, hammer(0, 0));
  expect([game.tally.iron, game.tally.moves, at(6, 6).piece.layers, game.boosts]).toEqual([
    1,
    0,
    5,
    ['hammer'],
  ]);
});

test('a shuffle leaves specials in place, no match, and a move', () => {
  const { game, at } = staged('. .*');
  const colours = () => game.board.cells.map(({ piece }) => piece.colour);
  const before = colours();
  playMove(game, { booster: 'shuffle' });
  expect(colours()).not.toEqual(before);
  expect([at(1, 1).piece.kind, findMatches(game.board), game.ending]).toEqual(['bomb', [], null]);
});

test('a starting bomb is laid once, and only before the first move', () => {
  const [game, begun] = [startGame(levelOf(), 1), startGame(levelOf(), 1)];
  playPicks(begun, [0]);
  expect([game, game, begun].map((one) => playMove(one, { booster: 'bomb' }))).toEqual([
    undefined,
    'illegal_boost',
    'illegal_boost',
  ]);
  expect(game.board.cells.filter(({ piece }) => piece.kind === 'bomb')).toHaveLength(1);
});

test('three more moves take up a lost level, past an objective on moves too, but not a timed one', () => {
  const objectives = [score(1e8), { type: 'moves', subject: null, operator: '<=', target: 2 }];
  const game = startGame(levelOf({ moveLimit: 2, objectives }), 1);
  playPicks(game, range(9));
  expect([game.ending, playMove(game, hammer(0, 0))]).toEqual(['outOfMoves', 'illegal_boost']);
  playMove(game, { booster: 'moves' });
  expect([playPicks(game, range(9)).length, game.ending]).toEqual([3, 'outOfMoves']);
  const timed = startGame(levelOf({ moveLimit: null, timeLimit: 60 }), 1);
  expect(playMove(timed, { booster: 'moves', at: 0 })).toBe('illegal_boost');
});

test('boosters are bounded, and unknown to attempts under the first rules', () => {
  const shuffles = Array(MAX_BOOSTS + 1).fill({ booster: 'shuffle' });
  expect(playMoves(startGame(levelOf(), 1), shuffles).index).toBe(MAX_BOOSTS);
  expect(playMoves(startGame(levelOf(), 1, undefined, 1), shuffles).index).toBe(0);
});

test('a chest needs five wins and eight stars, and every third win in a row brings a gift', () => {
  const stars = [
    [2, 2, 2, 1, 1],
    [2, 2, 1, 1, 1],
    [3, 3, 3, 3, 0],
    [1, 1, 1, 1, 1],
    [3, 3],
  ].flat();
  expect(chestsOf(stars, (number) => number === 4).map(({ state }) => state)).toEqual([
    'ready',
    'locked',
    'locked',
    'opened',
  ]);
  expect([0, 1, 2, 3, 4, 6, 9, 12, 15].map(giftForWins)).toEqual([
    null,
    null,
    null,
    'hammer',
    null,
    'shuffle',
    'bomb',
    'moves',
    'hammer',
  ]);
});

function playWith(boosters, fields) {
  const stage = { level: levelOf(fields) };
  const play = new Play({
    stage,
    seed: 3,
    moves: [],
    clockMs: 0,
    boosters: { ...NO_STOCK, ...boosters },
    onChange() {},
  });
  function settle() {
    while (play.store.getState().isBusy) {
      play.step(1);
    }
    return play.store.getState();
  }
  function move() {
    const [{ from, to }] = legalSwaps(play.game.board);
    play.swap(from, to);
    return settle();
  }
  return { play, settle, move };
}

test('a double tap swings one hammer, in a timed level too, and none is used beyond the stock', () => {
  const { play, settle, move } = playWith({ hammer: 2 }, { timeLimit: 60 });
  const controls = new Controls(play, () => {});
  for (const [taps, left] of [
    [2, 1],
    [1, 0],
    [1, 0],
  ]) {
    play.arm('hammer');
    for (const _ of range(taps)) {
      controls.pressAt({ x: 3, y: 3 });
      controls.release();
    }
    settle();
    expect(play.boostersLeft('hammer')).toBe(left);
    move();
  }
  expect(playMoves(startGame(play.stage.level, 3), play.moves)).toBeUndefined();
});

test('more moves are offered before the result, until they are declined or used up', () => {
  const [taker, decliner] = [1, 2].map((moves) => playWith({ moves }, { moveLimit: 1 }));
  expect([taker.move(), decliner.move()]).toMatchObject(
    Array(2).fill({ isOffering: true, ending: null }),
  );
  decliner.play.giveUp();
  taker.play.boost('moves');
  taker.settle();
  expect([decliner.settle(), range(3).map(taker.move).at(-1)]).toMatchObject(
    Array(2).fill({ isOffering: false, ending: 'outOfMoves' }),
  );
});
