import { expect, test } from 'vitest';
import { assisted } from '@/lib/games/dungeon/client/controls';
import de from '@/lib/games/dungeon/messages/de.json';
import en from '@/lib/games/dungeon/messages/en.json';
import { arena } from './arena';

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
