import { beforeEach, expect, test, vi } from 'vitest';
import { api } from '@/lib/games/autobattler/client/api';
import {
  firstPlacement,
  isTaught,
  REVEALS,
  skipLesson,
  startSoloGame,
  stepAt,
  useLesson,
} from '@/lib/games/autobattler/client/lesson';
import { holdingOf } from '@/lib/games/autobattler/client/prediction';
import { markLearned, usePreferences } from '@/lib/platform/browser/preferences';
import { newGame, play, playerOf, viewOf } from './staging';

vi.mock('@/lib/games/autobattler/client/api');

const CREATED = { game_id: '0000000a', round: 1 };
const listing = (...rounds) => ({ ok: true, data: { games: rounds.map((round) => ({ round })) } });

async function startsWithLesson(listed) {
  api.create.mockResolvedValue({ ok: true, data: CREATED });
  api.list.mockResolvedValue(listed);
  return isTaught((await startSoloGame('easy')).data);
}

beforeEach(() => {
  useLesson.setState({ gameId: null });
  usePreferences.setState({ learned: [] });
});

test.each([
  ['no games', listing(), true],
  ['only games without a fight', listing(1, 1), true],
  ['a game with a fight', listing(1, 2), false],
  ['games that cannot be read', { ok: false, status: 503 }, false],
])('the lesson goes by the server’s list: %s', async (_, listed, expected) => {
  expect(await startsWithLesson(listed)).toBe(expected);
});

test.each([
  ['skipped it', skipLesson],
  ['fought in a daily', () => markLearned('autobattler.next')],
  ['played in a party', () => markLearned('autobattler.ready')],
])('a device that has %s gets no lesson', async (_, act) => {
  act();
  expect(await startsWithLesson(listing())).toBe(false);
});

test('it is for one game, and ends with stage 1', async () => {
  await startsWithLesson(listing());
  expect(isTaught({ ...CREATED, round: 3 })).toBe(true);
  expect(isTaught({ ...CREATED, round: 4 })).toBe(false);
  expect(isTaught({ ...CREATED, game_id: '0000000b' })).toBe(false);
});

test.each([1, 2, 3, 4, 5, 6])(
  'following it in game %i meets every step, each with its part shown',
  (number) => {
    const game = newGame(number, 'easy');
    const player = playerOf(game);
    const buy = () => ({ action: 'buy', slot: player.shop.findIndex(Boolean) });
    const orders = {
      buy,
      hire: buy,
      move: () => ({
        action: 'move',
        unit_id: player.units.at(-1).id,
        to: { x: player.units.length, y: 1 },
      }),
      equip: () => ({ action: 'equip', unit_id: player.units[0].id, item: 0 }),
    };
    const met = [];
    const dismissed = [];
    while (game.round < 4 && met.length < 30) {
      const holding = holdingOf(viewOf(game));
      const { name, part, isOptional } = stepAt(game.round, holding, dismissed);
      expect(REVEALS[part]?.(game.round, holding)).not.toBe(false);
      met.push(name);
      if (isOptional && !orders[name]) {
        dismissed.push(name);
      } else if (play(game, orders[name]?.() ?? { action: 'next' })) {
        dismissed.push(name);
      }
      if (name === 'buy') {
        expect(play(game, firstPlacement(player))).toBeUndefined();
      }
      expect(firstPlacement(player)).toBeUndefined();
    }
    expect(met.slice(0, 4)).toEqual(['buy', 'fight', 'hire', 'move']);
    expect(met).toEqual(expect.arrayContaining(['equip', 'traits', 'reroll', 'last']));
    expect(game.round).toBe(4);
  },
);
