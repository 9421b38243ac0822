import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { nextColourRun, pairWaiting } from '@/lib/games/connect-four/rules/arena/pairing';
import { scoresOf } from '@/lib/games/connect-four/rules/arena/scoring';
import { startsDue } from '@/lib/games/connect-four/rules/arena/timing';
import { HOUR, MINUTE } from '@/lib/platform/time';

test.each([
  ['WWWWLW', [2, 2, 4, 4, 0, 2]],
  ['WWFW', [2, 2, 2, 2]],
  ['WLWW', [2, 0, 2, 2]],
  ['AAFLA', [1, 0, 1, 0, 1]],
  ['WWEW', [2, 2, 0, 2]],
])('the sheet %s scores %j', (sheet, scores) => {
  expect(scoresOf(sheet)).toEqual(scores);
});

const NOW = HOUR;
const WAITING = { isPaused: false, isPlaying: false, seenAt: NOW, idleSince: 0, colourRun: 0 };
const player = (playerId, rest = {}) => ({
  playerId,
  ...WAITING,
  lastOpponentId: null,
  avoids: [],
  ...rest,
});
const pairsOf = (...players) =>
  pairWaiting(players, NOW, 20).map((pair) => pair.map(({ playerId }) => playerId).join(''));

test('the last opponent comes again only if nobody else is active', () => {
  const two = [
    player('a', { lastOpponentId: 'b', colourRun: 1 }),
    player('b', { lastOpponentId: 'a', colourRun: -1 }),
  ];
  expect(pairsOf(...two)).toEqual(['ba']);
  expect(pairsOf(...two, player('c', { isPlaying: true }))).toEqual([]);
  expect(pairsOf(...two, player('c', { seenAt: null, idleSince: NOW - 1000 }))).toEqual([]);
  expect(pairsOf(...two, player('c', { seenAt: NOW - MINUTE }))).toEqual(['ba']);
  expect(pairsOf(...two, player('c', { isPaused: true }))).toEqual(['ba']);
  expect(pairsOf(...two, player('c'))).toEqual(['ca']);
});

test('the longest wait gets the nearest in rank, and never across a block', () => {
  const fresh = { idleSince: NOW };
  expect(pairsOf(player('a', fresh), player('b', fresh), player('c'))).toEqual(['cb']);
  expect(pairsOf(player('a', { avoids: ['b'] }), player('b', { avoids: ['a'] }))).toEqual([]);
});

test('in a field of any size, nobody repeats an opponent or has one colour four times', () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = createRandom(seed, 'arena');
    const field = range(random.int(5, 30)).map((index) => player(String(index), { games: 0 }));
    let boards = [];
    for (let step = 0; step < 200; step++) {
      for (const pair of pairWaiting(random.shuffled(field), NOW, 20)) {
        for (const [index, each] of pair.entries()) {
          expect(each.isPlaying).toBe(false);
          expect(each.lastOpponentId).not.toBe(pair[1 - index].playerId);
          each.colourRun = nextColourRun(each.colourRun, index === 0);
          expect(Math.abs(each.colourRun)).toBeLessThanOrEqual(3);
          Object.assign(each, {
            isPlaying: true,
            lastOpponentId: pair[1 - index].playerId,
            games: each.games + 1,
          });
        }
        boards.push(pair);
      }
      const ended = boards.filter(() => random.chance(0.3));
      boards = boards.filter((pair) => !ended.includes(pair));
      for (const each of ended.flat()) {
        Object.assign(each, { isPlaying: false, idleSince: step });
      }
    }
    expect(Math.min(...field.map(({ games }) => games))).toBeGreaterThan(20);
  }
});

test('a schedule lists the running tournament and the next, and skips those that were missed', () => {
  const due = (now) => startsDue(HOUR, 'hour', 20 * MINUTE, now).map((time) => time / HOUR);
  expect([due(0), due(HOUR), due(9 * HOUR + 19 * MINUTE), due(9 * HOUR + 20 * MINUTE)]).toEqual([
    [1],
    [1, 2],
    [9, 10],
    [10],
  ]);
});
