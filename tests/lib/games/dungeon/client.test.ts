import { expect, test, vi } from 'vitest';
import { assisted } from '@/lib/games/dungeon/client/controls';
import {
  allowsDirectLink,
  rememberDirectLink,
} from '@/lib/games/dungeon/client/coop/direct-consent';
import { leanOf } from '@/lib/games/dungeon/client/view/lean';
import de from '@/lib/games/dungeon/messages/de.json';
import en from '@/lib/games/dungeon/messages/en.json';
import { arena } from './arena';

vi.mock('@/lib/platform/browser/storage', () => {
  const entries = new Map();
  const getItem = (key) => entries.get(key) ?? null;
  return {
    storage: {
      getItem,
      setItem: entries.set.bind(entries),
      removeItem: entries.delete.bind(entries),
    },
  };
});

const keysOf = (texts) =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? key : keysOf(value).map((inner) => `${key}.${inner}`),
  );

test('German has every text that English has', () => {
  expect(keysOf(de)).toEqual(keysOf(en));
});

test('aim assist snaps to a monster near the aim, and leaves any other aim alone', () => {
  const { world, hero, put } = arena();
  put('rat', 4, 1);
  expect(assisted(world, hero, 0, 0.45)).toBeCloseTo(Math.atan2(1, 4));
  expect(assisted(world, hero, 2, 0.45)).toBe(2);
});

test('the direct link is on unasked only with a friend, and a yes counts for one partner', () => {
  const [friend, stranger, another] = ['friend', 'stranger', 'another'].map((id) => ({
    partner: { id },
    isWithFriend: id === 'friend',
  }));
  const allowed = () => [friend, stranger, another, { partner: null }].map(allowsDirectLink);
  expect(allowed()).toEqual([true, false, false, false]);
  rememberDirectLink(stranger, true);
  expect(allowed()).toEqual([true, true, false, false]);
  rememberDirectLink(friend, false);
  expect(allowed()).toEqual([false, false, false, false]);
});

test('on an upright phone the camera gives way to a boss at the edge, but keeps the hero in view', () => {
  const leanAt = (x, y, type = 'boneKing', isAwake = true) => {
    const { hero, put, floor } = arena();
    put(type, x, y, { isAwake });
    const lean = leanOf(floor, hero, { width: 240, height: 500 }, true);
    return [Math.round(lean.x), Math.round(lean.y)];
  };
  expect([leanAt(4, 9), leanAt(7, 9), leanAt(-12, 0)]).toEqual([
    [0, 0],
    [32, 0],
    [-48, 0],
  ]);
  expect([leanAt(7, 0, 'skeleton'), leanAt(7, 0, 'boneKing', false)].flat()).toEqual([0, 0, 0, 0]);
});
