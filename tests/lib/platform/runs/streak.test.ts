import { expect, it } from 'vitest';
import { createRandom } from '@/lib/engine/random';
import { addDays, streakOf, weekOf } from '@/lib/platform/dailies/streak';

const MONDAY = '2029-12-31';

/** One sign a day from a Monday on, and the last is today. */
function streakIn(signs) {
  const days = [...signs.replaceAll(' ', '')].map((sign, index) => [sign, addDays(MONDAY, index)]);
  return streakOf(
    days.filter(([sign]) => sign === 'x').map(([, day]) => day),
    days.at(-1)[1],
  );
}

it.each([
  ['.', 0, 0],
  ['x', 1, 1],
  ['xx.', 2, 2],
  ['xx..', 2, 2],
  ['xx...', 0, 2],
  ['x.xx', 3, 3],
  ['x.x.x', 1, 2],
  ['x.x.x.x', 2, 2],
  ['xxxxxx. .x', 7, 7],
  ['xxxxxx. ..x', 1, 6],
  ['xxx.xxx xxx.xxx', 12, 12],
])('%s is a streak of %i, and at best %i', (signs, current, longest) => {
  expect(streakIn(signs)).toMatchObject({ current, longest });
});

it('begins weeks on Monday, across a new year', () => {
  expect([0, 1, 6, 7].map((days) => weekOf(addDays(MONDAY, days)))).toEqual([
    MONDAY,
    MONDAY,
    MONDAY,
    '2030-01-07',
  ]);
});

it('counts a day once, and is never shortened by playing today', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = createRandom(seed, 'streak');
    const days = Array.from({ length: 30 }, (_, index) => addDays(MONDAY, index)).filter(() =>
      random.chance(0.8),
    );
    const today = addDays(MONDAY, 30);
    const { current } = streakOf(days, today);
    expect(streakOf([today, ...days, ...days], today).current).toBe(current + 1);
  }
});
