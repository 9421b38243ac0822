import { expect, test } from 'vitest';
import { applyKeyChoices, chooseKey, forgetKeyChoices } from '@/lib/canvas/key-choices';

const USUAL = { up: { keys: ['KeyW', 'ArrowUp'], buttons: [12] }, use: { keys: ['KeyE'] } };
const keysIn = (game) => Object.values(applyKeyChoices(game, USUAL)).map(({ keys }) => keys);

test('a chosen key does one thing, in one game, until it is forgotten', () => {
  chooseKey('dungeon', USUAL, 'use', 'KeyW');
  expect(keysIn('dungeon')).toEqual([['KeyE', 'ArrowUp'], ['KeyW']]);
  chooseKey('dungeon', USUAL, 'use', 'ArrowUp');
  expect(keysIn('dungeon')).toEqual([['KeyE'], ['ArrowUp']]);
  expect(applyKeyChoices('raycaster', USUAL)).toEqual(USUAL);
  forgetKeyChoices('dungeon');
  expect(applyKeyChoices('dungeon', USUAL)).toEqual(USUAL);
});
