import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeShare, walkingDistances } from '@/lib/engine/grid';
import { mix, range } from '@/lib/engine/math';

const ROWS = ['.#..', '.#.#', '...#', '.##.'];
const grid = { width: 4, height: 4, blocks: (x, y) => ROWS[y][x] === '#' };

test('distances lead around walls and never through a corner', () => {
  expect([...walkingDistances(grid, [{ x: 0.5, y: 0.5 }])]).toEqual(
    [
      [0, -1, 6, 7],
      [1, -1, 5, -1],
      [2, 3, 4, -1],
      [3, -1, -1, -1],
    ].flat(),
  );
});

test('a line is free up to the first wall, and no further', () => {
  expect(freeShare(grid, 2.5, 2.5, 3.5, 3.5)).toBe(0.5);
  expect(freeShare(grid, 0, 0.5, 0, 3.5)).toBe(1);

  const place = fc.integer({ min: 0, max: 399 }).map((value) => value / 100 + 0.003);
  fc.assert(
    fc.property(place, place, place, place, (x, y, toX, toY) => {
      const share = freeShare(grid, x, y, toX, toY);
      const isWallAt = (at) =>
        grid.blocks(Math.floor(mix(x, toX, at)), Math.floor(mix(y, toY, at)));
      const before = range(share > 0 ? 50 : 0).map((step) => (share * step) / 50);
      expect(before.filter(isWallAt)).toEqual([]);
      expect(share === 1).toBe(freeShare(grid, toX, toY, x, y) === 1);
    }),
  );
});
