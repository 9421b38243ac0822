import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { BLUEPRINT_IDS, BLUEPRINTS } from '@/lib/games/dungeon/content/blueprints';
import { PART_IDS, PARTS } from '@/lib/games/dungeon/content/parts';
import { isAdvantage } from '@/lib/games/dungeon/content/stats';
import { GUN_SOCKETS, MELEE_SOCKETS } from '@/lib/games/dungeon/content/weapons';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { productOf } from '@/lib/games/dungeon/rules/items/crafting';
import { spill } from '@/lib/games/dungeon/rules/items/ground';
import {
  makePart,
  rollChest,
  rollGear,
  rollPart,
  rollWeapon,
} from '@/lib/games/dungeon/rules/items/loot';
import { resalePrice } from '@/lib/games/dungeon/rules/items/trade';
import { runSchema } from '@/lib/games/dungeon/run-schema';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, wait, weapon } from './arena';

const KNOWN = ['stew', 'club', 'powder', 'shield'];
const MATERIALS = ['wood', 'cloth', 'mushroom', 'grain', 'iron'];

/** Adds every piece of an item to a tally, with a weapon's parts counted apart from its frame. */
function tally(counts, item, times = 1) {
  if (item && item.kind !== 'blueprint') {
    const { count = 1, parts = [], ...identity } = item;
    const key = JSON.stringify(identity);
    counts[key] = (counts[key] ?? 0) + count * times;
    if (counts[key] === 0) {
      delete counts[key];
    }
    for (const part of parts) {
      tally(counts, part, times);
    }
  }
  return counts;
}

function everything({ run }) {
  const [{ bag, hands }] = run.heroes;
  const counts = [...bag, ...hands, ...run.floor.drops.map(({ loot }) => loot)].reduce(
    (all, item) => tally(all, item),
    {},
  );
  return run.floor.offers.reduce((all, { loot, stock }) => tally(all, loot, stock), counts);
}

function atTheMerchant(seed, filled) {
  const { world, hero } = sceneAt(0, seed);
  const { random } = world;
  const material = () => supply(random.pick(MATERIALS), random.int(1, 10));
  const anything = () =>
    random.pick([
      material,
      material,
      material,
      () => rollPart(world),
      () => rollWeapon(world),
      () => rollGear(world),
    ])();
  Object.assign(hero, world.level.merchant);
  Object.assign(hero.profile, { souls: 150, blueprints: [...KNOWN] });
  hero.bag = hero.bag.map((_, index) => (index < filled ? anything() : null));
  hero.hands[1] = rollWeapon(world, 3);
  spill(world, hero, range(4).map(anything), 1);
  world.run.random = random.state();
  return { world, hero };
}

const cell = fc.integer({ min: -1, max: 18 });
const place = fc.oneof(
  fc.record({ area: fc.constant('bag'), index: cell }),
  fc.record({ area: fc.constant('hands'), index: fc.nat(2) }),
);
const ofType = (types, fields) => fc.record({ type: fc.constantFrom(...types), ...fields });
const commands = fc.oneof(
  ofType(['move'], { from: place, to: place }).map((command) => [command]),
  ofType(['fit', 'unfit'], {
    cell,
    weapon: place,
    socket: fc.constantFrom(...GUN_SOCKETS, ...MELEE_SOCKETS),
  }).map((command) => [command]),
  ofType(['discard', 'sell'], { place }).map((command) => [command]),
  ofType(['pickUp', 'buy'], { id: fc.nat(20) }).map((command) => [command]),
  fc
    .constantFrom(...KNOWN, 'rifle')
    .map((blueprint) => ['sortIn', 'craft'].map((type) => ({ type, blueprint }))),
);
const clicks = fc.array(fc.tuple(commands, fc.boolean()), { minLength: 25, maxLength: 40 });

test('no sequence of commands creates or loses an item or a soul, also when full or doubled', () => {
  const accepted = new Set();
  fc.assert(
    fc.property(fc.nat(9999), fc.constantFrom(8, 17, 18, 18), clicks, (seed, filled, sequence) => {
      const { world, hero } = atTheMerchant(seed, filled);
      const expected = everything(world);
      let { souls } = hero.profile;

      for (const command of sequence.flatMap(([some, isDouble]) =>
        some.flatMap((one) => (isDouble ? [one, one] : [one])),
      )) {
        const before = JSON.stringify(world.run);
        const sold =
          command.type === 'sell' && structuredClone(hero[command.place.area][command.place.index]);
        if (applyCommand(world, 0, command)) {
          expect(JSON.stringify(world.run)).toBe(before);
          continue;
        }
        accepted.add(command.type);
        if (sold) {
          tally(expected, { ...sold, count: 1 }, -1);
          souls += resalePrice(sold);
        } else if (command.type === 'buy') {
          souls -= world.run.floor.offers.find(({ id }) => id === command.id).price;
        } else if (command.type === 'craft') {
          tally(expected, productOf(command.blueprint, 0));
          for (const [, id, count] of BLUEPRINTS[command.blueprint]) {
            tally(expected, supply(id, count), -1);
          }
        }
        expect([everything(world), hero.profile.souls, hero.bag.length]).toEqual([
          expected,
          souls,
          18,
        ]);
      }
      // The schema holds the limits: stacks of 1 to 10, two hands, and no debt.
      expect(runSchema.safeParse(world.run).error).toBeUndefined();
    }),
  );
  expect(accepted.size).toBe(9);
});

test.each(BLUEPRINT_IDS)(
  'the %s blueprint works once its ingredients lie under the overlay',
  (blueprint) => {
    const { world, hero } = arena();
    const order = (type) => applyCommand(world, 0, { type, blueprint });
    hero.bag.fill(null);
    for (const [index, [, id, count]] of BLUEPRINTS[blueprint].entries()) {
      hero.bag[index] = supply(id, count);
    }
    expect(order('craft')).toBe('unknownBlueprint');
    hero.profile.blueprints.push(blueprint);
    expect([order('craft'), order('sortIn'), order('craft')]).toEqual([
      'ingredientsMissing',
      null,
      null,
    ]);
    expect([hero.hands[1], ...hero.bag].filter(Boolean)).toMatchObject([{ id: blueprint }]);
  },
);

test('chests hold every ingredient, blueprint and part, all six rarities, and extensions', () => {
  const { world, hero } = sceneAt(12);
  hero.hands[1] = weapon('pistol');
  const found = range(1500).flatMap(() => rollChest(world, { isRich: false }));
  const idsOf = (kind) => new Set(found.filter((loot) => loot.kind === kind).map(({ id }) => id));
  const supplies = idsOf('supply');
  expect(
    Object.values(BLUEPRINTS)
      .flat()
      .filter(([, id]) => !supplies.has(id)),
  ).toEqual([]);
  expect([
    idsOf('blueprint').size,
    idsOf('part').size,
    idsOf('weapon').size,
    idsOf('extension').size,
  ]).toEqual([25, 42, 9, 1]);
  const parts = found.filter(({ kind }) => kind === 'part');
  expect(new Set(parts.map(({ rarity }) => rarity)).size).toBe(6);
  expect(new Set(parts.flatMap(({ properties }) => properties.map(({ stat }) => stat))).size).toBe(
    25,
  );
});

test.each(PART_IDS)('%s has an advantage, a drawback, and 1 to 3 properties by rarity', (id) => {
  expect(
    new Set(Object.entries(PARTS[id].fixed).map(([stat, value]) => isAdvantage(stat, value))).size,
  ).toBe(2);
  const { random } = sceneAt(0).world;
  expect(range(6).map((rarity) => makePart(random, id, rarity).properties.length)).toEqual([
    1, 1, 2, 2, 3, 3,
  ]);
});

test('dropped items vanish after five minutes, and keys never', () => {
  const { world, hero, floor } = arena();
  spill(world, hero, [supply('wood'), { kind: 'key' }], 2);
  wait(world, 299);
  expect(floor.drops).toHaveLength(2);
  wait(world, 2);
  expect(floor.drops).toMatchObject([{ loot: { kind: 'key' } }]);
});

test('a chest opens once, and only within reach', () => {
  const { world, hero } = sceneAt(1);
  const [{ id, x, y }] = world.run.floor.chests;
  const open = () => applyCommand(world, 0, { type: 'open', id });
  expect(open()).toBe('tooFar');
  Object.assign(hero, { x, y });
  expect([open(), open()]).toEqual([null, 'gone']);
});
