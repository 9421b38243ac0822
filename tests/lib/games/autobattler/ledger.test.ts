import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { AUGMENT_IDS } from '@/lib/games/autobattler/content/augments';
import { ITEM_IDS } from '@/lib/games/autobattler/content/items';
import {
  EVER_AUGMENTS,
  EVER_ITEMS,
  EVER_MONSTERS,
  EVER_TRAITS,
  EVER_UNITS,
} from '@/lib/games/autobattler/content/ledger';
import { CREATURE_IDS } from '@/lib/games/autobattler/content/monsters';
import { TRAIT_IDS } from '@/lib/games/autobattler/content/traits';
import { UNIT_IDS, UNITS } from '@/lib/games/autobattler/content/units';

test('the ledger has all content, and each unit’s cost', () => {
  expect(EVER_UNITS).toMatchObject(Object.fromEntries(UNIT_IDS.map((id) => [id, UNITS[id].cost])));
  expect([...UNIT_IDS, ...EVER_MONSTERS]).toEqual(expect.arrayContaining([...CREATURE_IDS]));
  expect(EVER_TRAITS).toEqual(expect.arrayContaining([...TRAIT_IDS]));
  expect(EVER_ITEMS).toEqual(expect.arrayContaining([...ITEM_IDS]));
  expect(EVER_AUGMENTS).toEqual(expect.arrayContaining([...AUGMENT_IDS]));
});

test('the ledger still begins with the first release’s ids, in their order', () => {
  const first = [
    Object.keys(EVER_UNITS).slice(0, 56),
    EVER_MONSTERS.slice(0, 6),
    EVER_TRAITS.slice(0, 16),
    EVER_ITEMS.slice(0, 44),
    EVER_AUGMENTS.slice(0, 40),
  ];
  expect(createHash('sha256').update(first.join()).digest('hex').slice(0, 16)).toBe(
    '07ae3588e836fed6',
  );
});
