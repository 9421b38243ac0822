import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { MapHistory } from '@/lib/games/raycaster/client/history';
import { chooseVariant, recordEntry } from '@/lib/games/raycaster/rules/rotation';
import { openScope } from '@/lib/platform/browser/store/page';
import { deviceOf } from '../../../support/browser';

vi.mock('@/lib/platform/browser/store/page');

test('without a history, any variant may come first', () => {
  const firsts = range(60).map((seed) => chooseVariant([], 0, createRandom(seed, 'test')));
  expect(new Set(firsts)).toEqual(new Set(range(5)));
});

test('an unplayed variant comes first, and then the one played longest ago', () => {
  const history = [50, 20, 90, 30, 70].map((timestamp, variant) => ({
    level: 2,
    variant,
    timestamp,
  }));
  const random = createRandom(1, 'test');
  expect(chooseVariant([...history.slice(0, 4), { ...history[4], level: 3 }], 2, random)).toBe(4);
  expect(chooseVariant(history, 2, random)).toBe(1);
});

test('whatever the history and the clock, five entries give five different maps', () => {
  const entry = fc.record({ level: fc.nat(1), variant: fc.nat(4), timestamp: fc.nat(20) });
  fc.assert(
    fc.property(
      fc.array(entry),
      fc.array(fc.nat(20), { minLength: 5, maxLength: 5 }),
      (start, times) => {
        let history = start;
        const variants = times.map((now) => {
          const variant = chooseVariant(history, 0, createRandom(now, 'test'));
          history = recordEntry(history, 0, variant, now);
          return variant;
        });
        expect(new Set(variants).size).toBe(5);
      },
    ),
    { seed: 4 },
  );
});

describe('in the browser', () => {
  async function open(copy) {
    const scope = deviceOf().scope('raycaster');
    scope.set('copy/history', copy ?? null);
    openScope.mockResolvedValue(scope);
    const history = new MapHistory();
    await history.load();
    return { history, unsent: () => scope.pending('history').map(({ body }) => body) };
  }

  test('the history is loaded, and an entry is added with level, variant and time', async () => {
    const earlier = [0, 1, 2, 4].map((variant) => ({ level: 6, variant, timestamp: 5 }));
    const { history, unsent } = await open(earlier);
    vi.spyOn(Date, 'now').mockReturnValue(1234);
    expect(history.enter(6)).toBe(3);
    const all = earlier.toSpliced(3, 0, { level: 6, variant: 3, timestamp: 1234 });
    expect([history.entries, unsent()]).toEqual([all, [all]]);
  });

  test.each([[undefined], [''], [{}], [[null]], [[{ level: 9, variant: 0, timestamp: 1 }]]])(
    'the stored history %j counts as empty',
    async (copy) => {
      expect((await open(copy)).history.entries).toEqual([]);
    },
  );
});
