import { describe, expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { differenceOf, findOf } from '@/lib/games/dungeon/client/finds';
import { PART_IDS, PARTS } from '@/lib/games/dungeon/content/parts';
import { SUPPLIES } from '@/lib/games/dungeon/content/supplies';
import { WEAPON_IDS } from '@/lib/games/dungeon/content/weapons';
import { applyCommand, thingInReach } from '@/lib/games/dungeon/rules/commands';
import { Button } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { spill } from '@/lib/games/dungeon/rules/items/ground';
import { rollSupply } from '@/lib/games/dungeon/rules/items/loot';
import { takesPart } from '@/lib/games/dungeon/rules/items/stats';
import { resalePrice } from '@/lib/games/dungeon/rules/items/trade';
import { arena, part, pressing, wait, weapon } from './arena';

const FITTINGS = { barrel: ['drum', 'crank', 'scope'], head: ['longShaft', 'clover'] };

function withBag(...items) {
  const scene = arena();
  scene.hero.bag.fill(null).splice(0, items.length, ...items);
  return { ...scene, order: (command) => applyCommand(scene.world, 0, command) };
}

describe('parts alone', () => {
  test('make every kind of weapon, by their barrel or head, and it hits', () => {
    const made = PART_IDS.filter((id) => PARTS[id].socket in FITTINGS).map((lead) => {
      const { world, hero, put, order } = withBag(
        ...[lead, ...FITTINGS[PARTS[lead].socket]].map((id) => part(id)),
      );
      const target = put('eye', 1.2, 0, { health: 999 });
      expect(order({ type: 'assemble', cell: 1 })).toBeNull();
      wait(world, 0.2, pressing(Button.attack));
      const built = hero.hands[1];
      expect([hero.bag.filter(Boolean), target.health < 999]).toEqual([[], true]);
      expect(built.parts.every((each) => takesPart(built, each))).toBe(true);
      return built.id;
    });
    expect(new Set(made)).toEqual(new Set(WEAPON_IDS));
  });

  test('need a full set, and give their mean rarity, with the chosen part and else the rarest', () => {
    const rare = (id, rarity) => ({ ...part(id), rarity });
    const { hero, order } = withBag(
      rare('razor', 1),
      rare('fang', 5),
      part('longShaft'),
      rare('leadPommel', 4),
    );
    expect(order({ type: 'assemble', cell: 0 })).toBe('partsMissing');
    hero.bag[9] = rare('clover', 4);
    order({ type: 'assemble', cell: 0 });
    expect(hero.hands[1]).toMatchObject({ id: 'sword', rarity: 3 });
    expect(hero.bag.filter(Boolean).map(({ id }) => id)).toEqual(['fang', 'longShaft']);
  });

  test('fall apart again without one of them, so that no frame comes from nothing', () => {
    const parts = ['razor', ...FITTINGS.head].map((id) => part(id));
    const { hero, order } = withBag(...parts);
    order({ type: 'assemble', cell: 0 });
    expect(resalePrice(hero.hands[1])).toBeLessThan(sum(parts.map(resalePrice)) + parts.length);
    order({ type: 'unfit', weapon: { area: 'hands', index: 1 }, socket: 'charm', cell: 0 });
    expect([hero.hands[1], hero.bag.filter(Boolean)]).toEqual([null, parts]);
  });
});

test('materials are found in all six rarities, the rarest most seldom', () => {
  const { world } = arena();
  const found = range(4000).map(() => SUPPLIES[rollSupply(world, ['material']).id].rarity);
  const counts = range(6).map((rarity) => found.filter((each) => each === rarity).length);
  expect(counts).toEqual(counts.toSorted((one, other) => other - one));
  expect(counts[5]).toBeGreaterThan(0);
});

test.each([
  ['moonsilver', 3],
  ['dragonScale', 4],
  ['starShard', 5],
])('%s raises a weapon step by step, up to rarity %i', (id, limit) => {
  const { hero, order } = withBag(supply(id, 9));
  const answers = range(limit + 1).map(() => order({ type: 'use', cell: 0 }));
  expect(answers.slice(-2)).toEqual([null, 'cannotTemper']);
  expect([hero.hands[0].rarity, hero.bag[0].count]).toEqual([limit, 9 - limit]);
});

describe('a find', () => {
  function finding(loot, ...bag) {
    const scene = withBag(...bag);
    spill(scene.world, scene.hero, [loot], 0);
    return {
      ...scene,
      find: () => findOf(scene.hero, thingInReach(scene.world, scene.hero), null),
    };
  }

  test('shows what a part changes against the one in its socket, and is fitted even with a full bag', () => {
    const { hero, floor, order, find } = finding(
      part('silencer'),
      ...range(18).map(() => part('drum')),
    );
    hero.hands[0] = weapon('pistol', 'longBarrel');
    expect(differenceOf(find())).toEqual({
      figures: [
        { figure: 'perSecond', change: -4.8 },
        { figure: 'range', change: -3.5 },
      ],
      bonuses: [{ stat: 'noise', value: -60 }],
    });
    expect(order(find().command)).toBeNull();
    expect([hero.hands[0].parts[0].id, floor.drops.map(({ loot }) => loot.id)]).toEqual([
      'silencer',
      ['longBarrel'],
    ]);
  });

  test('takes the place of the weapon in use, which goes into the bag', () => {
    const { hero, order, find } = finding(weapon('rifle'));
    hero.hands[1] = weapon('club');
    const { command } = find();
    expect([order(command), order(command)]).toEqual([null, 'gone']);
    expect([...hero.hands, hero.bag[0]].map(({ id }) => id)).toEqual(['rifle', 'club', 'pistol']);
  });

  test('is not offered again when it has replaced its twin', () => {
    const { hero } = withBag(weapon('pistol'), weapon('rifle'));
    const offers = ['pistol', 'rifle'].map((id) => findOf(hero, undefined, weapon(id)));
    expect(offers).toMatchObject([null, { loot: { id: 'rifle' } }]);
  });

  test('is still offered from the bag, unless it fits nothing in hand', () => {
    const { hero, order } = withBag(part('razor'), part('drum'));
    expect(findOf(hero, undefined, part('razor'))).toBeNull();
    order(findOf(hero, undefined, part('drum')).command);
    expect([hero.hands[0].parts, findOf(hero, undefined, part('drum'))]).toEqual([
      [part('drum')],
      null,
    ]);
  });
});
