import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { DIFFICULTY_IDS } from '@/lib/games/dungeon/content/difficulties';
import { ROOMS } from '@/lib/games/dungeon/content/rooms';
import { scalingAt } from '@/lib/games/dungeon/rules/depth';
import { generateLevel } from '@/lib/games/dungeon/rules/floor/generate';
import { rowsOf } from '@/lib/games/dungeon/rules/floor/masonry';
import { faultsOf } from '@/scripts/dungeon/floor-faults';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { part, wait } from './arena';

test('on 1,000 floors every free tile is reachable and the start is safe', () => {
  const faults = range(1000).flatMap((seed) =>
    faultsOf(generateLevel(seed, seed % 26, DIFFICULTY_IDS[seed % 4]), seed % 26).map(
      (fault) => `seed ${seed}: ${fault}`,
    ),
  );
  expect(faults).toEqual([]);
});

test('the check notices a floor that is walled up', () => {
  const level = generateLevel(1, 1, 'easy');
  const ground = { blocks: (x, y) => y === 13 || level.ground.blocks(x, y) };
  expect(faultsOf({ ...level, ground }, 1).join()).toContain('cut off');
});

test('the 32 templates differ, keep their doorways free, and have two places for features', () => {
  const templates = Object.values(ROOMS).flat().map(rowsOf);
  expect(new Set(templates.map(String)).size).toBe(32);
  for (const rows of templates) {
    expect(rows.map((row) => row.length)).toEqual(range(9).map(() => 13));
    const doorways = [-1, 0, 1].flatMap((by) => [
      rows[0][6 + by],
      rows[8][6 + by],
      rows[4 + by][0],
      rows[4 + by][12],
    ]);
    expect(doorways.join('')).toMatch(/^[.,p]+$/);
    expect(rows.flat().filter((tile) => tile === '*').length).toBeGreaterThanOrEqual(2);
  }
});

test('the camp has one room, a boss floor 3×3 and any other 5×5; merchants come now and then', () => {
  expect([0, 1, 5, 19, 20, 21].map((depth) => generateLevel(7, depth, 'easy').side)).toEqual([
    1, 5, 3, 5, 3, 5,
  ]);
  const shops = range(50).filter((seed) => generateLevel(seed, 2, 'easy').merchant).length;
  expect(shops).toBeGreaterThan(10);
  expect(shops).toBeLessThan(30);
});

test('nothing notices a hero who waits at the start, however conspicuous', () => {
  for (const seed of range(20)) {
    const { world, hero } = sceneAt(1 + seed, seed, 'hellish');
    hero.hands[0].parts = [part('emberHead', [{ stat: 'visibility', value: 200 }])];
    expect(wait(world, 1)).toEqual([]);
  }
});

test.each(['speed', 'damage', 'chests', 'rarity', 'drops', 'souls'])(
  '%s rises with depth and with difficulty',
  (figure) => {
    expect(scalingAt(13, 'easy')[figure]).toBeGreaterThan(scalingAt(1, 'easy')[figure]);
    const values = DIFFICULTY_IDS.map((difficulty) => scalingAt(3, difficulty)[figure]);
    expect(values).toEqual([...new Set(values)].sort((one, other) => one - other));
  },
);
