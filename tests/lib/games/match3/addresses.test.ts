import { expect, test } from 'vitest';
import { GALLERY_ORDERS, galleryBehind, listAddresses } from '@/lib/games/match3/list-addresses';

const behind = (path) => galleryBehind(new URL(path, 'http://localhost').searchParams);

test.each(GALLERY_ORDERS)('a level leads back to the gallery in the order "%s"', (order) => {
  expect(behind(listAddresses.galleryLevel('a1', order))).toBe(`/match3/gallery?order=${order}`);
});

test('a plain link, or one with an unknown order, has no gallery behind it', () => {
  expect(behind('/match3/challenges/a1')).toBeUndefined();
  expect(behind('/match3/challenges/a1?order=oldest')).toBeUndefined();
});
