import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom, resumeRandom } from '@/lib/engine/random';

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

test('a stream goes on from its stored state', () => {
  const random = createRandom(5, 'bot');
  random.int(0, 9);
  const resumed = resumeRandom(JSON.parse(JSON.stringify(random.state())));
  const order = resumed.shuffled(range(20));
  expect(order).toEqual(random.shuffled(range(20)));
  expect(order).not.toEqual(range(20));
  expect(order.toSorted((a, b) => a - b)).toEqual(range(20));
});

test('weights decide how often a choice comes', () => {
  const random = createRandom(5, 'bot');
  const picks = range(4000).map(() => random.pickWeighted([1, 0, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(picks.filter((pick) => pick === 3).length / 4000).toBeCloseTo(0.75, 1.5);
});
