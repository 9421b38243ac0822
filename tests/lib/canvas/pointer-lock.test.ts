import { expect, test } from 'vitest';
import { spikeFilter } from '@/lib/canvas/pointer-lock';

const turnOf = (moves) => moves.map(spikeFilter()).reduce((sum, pixels) => sum + pixels);
const steady = Array(10).fill(8);

test.each([-400, 400])('a lone spike of %i px among moves of 8 px is dropped', (spike) => {
  expect(turnOf([...steady, spike, ...steady])).toBe(160);
  expect(turnOf([spike, ...steady])).toBe(80);
});

test.each([
  [[8, 40, 250, 300, 60, 5]],
  [[400, 380, 90]],
  [[100, 300, 600, 200]],
  [[60, 60, -300, 0, -280, -20]],
])('a flick of %j counts in full', (moves) => {
  expect(turnOf(moves)).toBe(moves.reduce((sum, pixels) => sum + pixels));
});

test('ordinary moves are not held back', () => {
  expect([8, -120, 150, 3].map(spikeFilter())).toEqual([8, -120, 150, 3]);
});
