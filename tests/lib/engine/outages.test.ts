import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fairStart } from '@/lib/engine/outages';

const outage = fc
  .tuple(fc.nat(300), fc.integer({ min: 1, max: 80 }))
  .map(([beganAt, length]) => ({ beganAt, endedAt: beganAt + length }));

test('a countdown runs from the first moment after which it is undisturbed', () => {
  fc.assert(
    fc.property(
      fc.nat(100),
      fc.integer({ min: 1, max: 60 }),
      fc.array(outage),
      (start, duration, outages) => {
        const isDisturbed = (from) =>
          outages.some(({ beganAt, endedAt }) => beganAt < from + duration && endedAt > from);
        let expected = start;
        while (isDisturbed(expected)) {
          expected++;
        }
        expect(fairStart(start, duration, outages)).toBe(expected);
      },
    ),
  );
});
