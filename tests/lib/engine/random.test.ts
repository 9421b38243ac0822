import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';

const draw = (seed, stream) => {
  const random = createRandom(seed, stream);
  return range(8).map(() => random.int(0, 999));
};

test('a seed and a name repeat their numbers, and another of either gives others', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      expect(draw(seed, 'bot')).toEqual(draw(seed, 'bot'));
      expect(draw(seed, 'bot')).not.toEqual(draw(seed, 'confetti'));
      expect(draw(seed, 'bot')).not.toEqual(draw(seed + 1, 'bot'));
    }),
  );
});

test('the first draws of neighbouring seeds spread evenly', () => {
  const firsts = range(7000).map((seed) => createRandom(seed, 'bot').int(0, 6));
  for (const value of range(7)) {
    expect(firsts.filter((first) => first === value).length / 7000).toBeCloseTo(1 / 7, 1.5);
  }
});

test('picking from nothing is a bug', () => {
  expect(() => createRandom(1, 'bot').pick([])).toThrow('nothing to pick');
});
