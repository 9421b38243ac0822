import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin } from '@/lib/engine/angles';

const number = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000);

test('sine, cosine and atan2 agree with the built-in ones to eight places', () => {
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 8);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 8);
      expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 8);
    }),
    {
      numRuns: 2000,
      examples: [
        [0, 0],
        [0, -1],
        [-1, 0],
        [-1, -1],
      ],
    },
  );
});
