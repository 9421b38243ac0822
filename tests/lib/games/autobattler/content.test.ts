import { describe, expect, test } from 'vitest';
import outlines from '@/lib/games/autobattler/client/art/icons.json';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { ICON_NAMES } from '@/lib/games/autobattler/content/icon-names';
import { COMPONENT_IDS, combination, ITEMS } from '@/lib/games/autobattler/content/items';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import { UNITS } from '@/lib/games/autobattler/content/units';
import {
  describeAbility,
  describeAugment,
  describePerk,
} from '@/lib/games/autobattler/rules/describe';
import { membersOf } from './staging';

test('there are 56 units over five costs, 16 traits, 44 items and 40 augments', () => {
  const costs = Object.values(UNITS).map(({ cost }) => cost);
  expect([1, 2, 3, 4, 5].map((cost) => costs.filter((each) => each === cost).length)).toEqual([
    14, 13, 12, 9, 8,
  ]);
  expect([TRAITS, ITEMS, AUGMENTS].map((table) => Object.keys(table).length)).toEqual([16, 44, 40]);
});

test('no two units share an ability or a pair of traits', () => {
  for (const part of [(unit) => unit.ability.steps, (unit) => unit.traits]) {
    expect(new Set(Object.values(UNITS).map((unit) => JSON.stringify(part(unit)))).size).toBe(56);
  }
});

test.each(Object.keys(TRAITS))('%s has enough units for its highest tier', (trait) => {
  expect(membersOf(trait)).toHaveLength(7);
});

test('each pair of the 8 components makes an item of its own, in either order', () => {
  const pairs = COMPONENT_IDS.flatMap((one) => COMPONENT_IDS.map((other) => [one, other]));
  expect(new Set(pairs.map((pair) => combination(...pair))).size).toBe(36);
  for (const [one, other] of pairs) {
    expect(ITEMS[combination(one, other)].recipe.toSorted()).toEqual([one, other].sort());
  }
  expect(combination('greatsword', 'sword')).toBeUndefined();
});

test('the shipped outlines are exactly those in use', () => {
  expect(Object.keys(outlines)).toEqual(ICON_NAMES);
});

/** Every figure in a table's entry, but for a trigger that fires every time. */
function figuresIn(value, key = '') {
  if (typeof value === 'number') {
    return key === 'every' && value === 1 ? [] : [Math.abs(value)];
  }
  return typeof value === 'object'
    ? Object.entries(value).flatMap(([name, part]) => figuresIn(part, name))
    : [];
}

describe.each(['en', 'de'])('the texts in %s', (language) => {
  test.each([
    ...Object.entries(UNITS).map(([id, { ability }]) => [
      id,
      ability.steps,
      describeAbility(ability, language),
    ]),
    ...Object.entries(ITEMS).map(([id, { perk }]) => [id, perk, describePerk(perk, language)]),
    ...Object.entries(TRAITS).flatMap(([id, { tiers }]) =>
      tiers.map((perk) => [id, perk, describePerk(perk, language)]),
    ),
    ...Object.entries(AUGMENTS).map(([id, augment]) => [
      id,
      augment,
      describeAugment(augment, language),
    ]),
  ])('%s states every figure of its table', (_, entry, text) => {
    const stated = text.match(/\d+([.,]\d+)?/g).map((figure) => Number(figure.replace(',', '.')));
    expect(stated).toEqual(expect.arrayContaining(figuresIn(entry)));
    expect(text).not.toMatch(/undefined|NaN|\.\./);
  });
});

test('a text grows with stars, in the language’s own notation', () => {
  expect(describeAbility(UNITS.flocke.ability, 'en')).toBe(
    '220/330/528 magic damage and a 0.6 s stun to the target.',
  );
  expect(describeAbility(UNITS.flocke.ability, 'de', [2])).toBe(
    '330 Magieschaden und 0,6 s Betäubung gegen das Ziel.',
  );
});
