import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localSave } from '@/lib/games/connect-four/local-save';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import {
  botMove,
  nextRound,
  playInSeries,
  startSeries,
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
  expect(openEnvelope(localSave, saved).state).toEqual(state);
});

test.each([
  { ...saved, format: 2 },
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
