import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextTask } from '@/lib/games/connect-four/client/online/agenda';
import { INITIAL_STATE } from '@/lib/games/connect-four/client/online/state';
import { chooseOpponent } from '@/lib/games/connect-four/rules/pairing';
import {
  afterGames,
  afterIdling,
  establishedUntil,
  isProvisional,
  NEWCOMER,
} from '@/lib/games/connect-four/server/glicko';
import { DAY } from '@/lib/platform/time';

const skill = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test('Glicko-2 agrees with Mark Glickman’s "Example of the Glicko-2 system"', () => {
  const { rating, deviation, volatility } = afterGames(skill(1500, 200), [
    { opponent: skill(1400, 30), score: 1 },
    { opponent: skill(1550, 100), score: 0 },
    { opponent: skill(1700, 300), score: 0 },
  ]);
  // The paper rounds midway, and prints 1464.06 and 0.05999.
  expect(rating).toBeCloseTo(1464.0507, 3);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.059996, 6);
});

test('a rating settles in about a dozen even games, and turns provisional again when idle', () => {
  let player = NEWCOMER;
  let games = 0;
  for (; isProvisional(player); games++) {
    expect(establishedUntil(player, 0)).toBe(0);
    player = afterGames(player, [{ opponent: player, score: games % 2 }]);
  }
  expect(games).toBeGreaterThanOrEqual(10);
  expect(games).toBeLessThanOrEqual(14);
  expect(isProvisional(afterIdling(player, establishedUntil(player, 0) - 1000))).toBe(false);
  expect(isProvisional(afterIdling(player, establishedUntil(player, 0) + 1000))).toBe(true);
  expect(afterIdling(player, 100_000 * DAY).deviation).toBe(350);
});

test('pairing takes the nearest rating, and a distant one only after a wait', () => {
  const seeker = (playerId, rating, since = 0) => ({ playerId, rating, since });
  const me = seeker('me', 1500);
  expect(chooseOpponent(me, [seeker('a', 1640), seeker('b', 1450)], 0).playerId).toBe('b');
  expect(chooseOpponent(me, [seeker('a', 1900)], 10_000)).toBeUndefined();
  expect(chooseOpponent({ ...me, since: 20_000 }, [seeker('a', 1900)], 20_000).playerId).toBe('a');
  fc.assert(
    fc.property(fc.nat(3000), fc.nat(1e6), (rating, now) => {
      expect(chooseOpponent(me, [seeker('me', rating)], now)).toBeUndefined();
    }),
  );
});

test('a page calls time at the deadline by the server’s clock, and a watcher’s a little later', () => {
  const delayFor = (you) => {
    const game = { state: 'Running', you, currentTurn: 1, moveDeadline: 9000, timeoutAt: 9000 };
    const state = { ...INITIAL_STATE, game, relay: 'live', clockOffsetMs: 3000 };
    return nextTask(state, { isVisible: true, now: 1000, quietReads: 0, claims: 0 }).delayMs;
  };
  // The waiting player's check of a silence comes first.
  expect([1, 2, null].map(delayFor)).toEqual([5000, 3500, 7000]);
});
