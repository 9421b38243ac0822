import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reactionTo } from '@/lib/games/connect-four/client/reactions';
import { localSave } from '@/lib/games/connect-four/local-save';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import {
  botMove,
  nextRound,
  playInSeries,
  startSeries,
  takeBack,
} from '@/lib/games/connect-four/rules/series';
import { openEnvelope } from '@/lib/platform/saves/envelope';
import { FIRST_WINS } from './boards';

const setup = { size: CLASSIC_SIZE, names: ['Ada', 'Bo'], bot: null };
const playAll = (series, columns) => columns.reduce(playInSeries, series);

test('the first move alternates between rounds, and wins go to the person', () => {
  const first = playAll(startSeries(setup, 1), FIRST_WINS);
  expect(first.wins).toEqual([1, 0]);
  expect(playInSeries(first, 3)).toBe('not_running');
  expect(playAll(nextRound(first), FIRST_WINS).wins).toEqual([1, 1]);
});

test('the bot moves only on its turn, and the same again after a reload', () => {
  const series = startSeries({ ...setup, bot: 'random' }, 7);
  const afterMove = playInSeries(series, 3);
  expect(botMove(series)).toBeNull();
  expect(botMove(nextRound(series))).toBeTypeOf('number');
  expect(botMove(JSON.parse(JSON.stringify(afterMove)))).toBe(botMove(afterMove));
});

const state = {
  size: { x: 7, y: 6 },
  names: ['Ada', ''],
  bot: 'watchful',
  seed: 5,
  round: 2,
  wins: [1, 1],
  moves: [3, 3, 4],
};
const saved = { format: 1, savedAt: 1_700_000_000_000, writer: 'a-browser', state };

test('a save of format 1 opens whole', () => {
  expect(openEnvelope(localSave, saved).state).toEqual({
    ...state,
    hasTakenBack: false,
    bestLevel: 2,
  });
});

test.each([
  { ...saved, format: 3 },
  { ...saved, state: { ...state, moves: [7] } },
  { ...saved, state: { ...state, moves: [...FIRST_WINS, 3] } },
  { ...saved, state: { ...state, size: { x: 1e9, y: 1e9 } } },
  { ...saved, state: { ...state, bot: 'oracle' } },
])('damaged or newer save %# does not open', (data) => {
  expect(openEnvelope(localSave, data)).toBeUndefined();
});

test('no JSON makes opening a save throw', () => {
  const damage = fc.tuple(fc.constantFrom(...Object.keys(state)), fc.jsonValue());
  fc.assert(
    fc.property(damage, ([field, value]) => {
      expect(() =>
        openEnvelope(localSave, { ...saved, state: { ...state, [field]: value } }),
      ).not.toThrow();
      expect(openEnvelope(localSave, value)).toBeUndefined();
    }),
  );
});

const AGAINST_FOX = { size: { x: 7, y: 6 }, names: ['', ''], bot: 'club' };
const after = (columns, from = startSeries(AGAINST_FOX, 1)) =>
  [...columns].map(Number).reduce(playInSeries, from);

test("a takeback undoes the player's last disc and the answer to it, even a loss", () => {
  expect([takeBack(after('')), takeBack(after('3', startSeries(AGAINST_FOX, 1, 1)))]).toEqual([
    null,
    null,
  ]);
  expect([takeBack(after('012')).moves, takeBack(after('0123')).moves]).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect(after('01010121').wins).toEqual([0, 1]);
  expect(takeBack(after('01010121'))).toMatchObject({ moves: [0, 1, 0, 1, 0, 1], wins: [0, 0] });
  expect(takeBack(after('0101010'))).toBeNull();
});

test('only a win without a takeback climbs the ladder, and no merge loses a rung', () => {
  const won = after('0101010');
  expect(won).toMatchObject({ wins: [1, 0], bestLevel: 4 });
  const helped = after('0', takeBack(after('01010121')));
  expect(helped).toMatchObject({ wins: [0, 0], bestLevel: 0 });
  expect(nextRound(helped).hasTakenBack).toBe(false);
  expect(localSave.merge(undefined, helped, won)).toEqual({ ...helped, bestLevel: 4 });
  const { bestLevel: _, hasTakenBack: __, ...format1 } = won;
  expect(localSave.parse(format1, 1)).toEqual(won);
});

test.each([
  ['', 'greeting'],
  ['010100', 'blocks'],
  ['616052', 'musing'],
  ['0101211', 'foiled'],
  ['22334', 'trapped'],
  ['0101010', 'lost'],
  ['01010121', 'won'],
])('after %j the bot reacts with %s', (columns, reaction) => {
  expect(reactionTo(after(columns))).toBe(reaction);
});
