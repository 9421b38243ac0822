import { abs, max, min, range, round, sign } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { BLUEPRINT_IDS } from '../../content/blueprints';
import { PART_IDS, PARTS, type PartId } from '../../content/parts';
import { RARITIES, type Rarity, STAT_IDS, STATS } from '../../content/stats';
import { isForTempering, SUPPLIES, SUPPLY_IDS, type SupplyId } from '../../content/supplies';
import {
  GEAR,
  GEAR_IDS,
  GUN_SOCKETS,
  type Socket,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
} from '../../content/weapons';
import type { Chest, Hero, Loot, Part, Supply, Weapon } from '../state';
import type { World } from '../world';
import { MAX_EXTENSIONS, supply } from './bag';
import { socketsOf } from './stats';

const PROPERTIES_BY_RARITY = [1, 1, 2, 2, 3, 3];
/** What each step of rarity adds to a random property. */
const PROPERTY_GAIN = 0.35;
const RICH_RARITY = 2;
/** How often a material comes, by rarity. */
const MATERIAL_WEIGHTS = [1, 0.5, 0.33, 0.2, 0.08, 0.03];
const FOR_SOULS_OR_CRAFTING: ReadonlySet<string> = new Set([
  'souls',
  'soulPotion',
  ...PART_IDS.filter((id) => PARTS[id].fixed.souls),
  ...GEAR_IDS.filter((id) => 'souls' in GEAR[id]),
  ...SUPPLY_IDS.filter((id) => SUPPLIES[id].group === 'material' && !isForTempering(id)),
]);
const GUN_IDS = WEAPON_IDS.filter((id) => WEAPONS[id].gun);

export function rarityOf(loot: Loot): Rarity {
  switch (loot.kind) {
    case 'supply':
      return SUPPLIES[loot.id].rarity;
    case 'blueprint':
      return RARITIES.indexOf('rare');
    case 'extension':
      return RARITIES.indexOf('epic');
    case 'key':
      return RARITIES.indexOf('legendary');
    default:
      return loot.rarity;
  }
}

export function rollRarity({ random, scaling }: World, lowest = 0): Rarity {
  let rarity = lowest;
  while (rarity < RARITIES.length - 1 && random.chance(scaling.rarity)) {
    rarity++;
  }
  return rarity;
}

export function makePart(random: Random, id: PartId, rarity: Rarity, pool = STAT_IDS): Part {
  const isForGuns = GUN_SOCKETS.some((socket) => socket === PARTS[id].socket);
  const stats = pool.filter(
    (stat) => STATS[stat].roll !== 0 && (isForGuns || STATS[stat].of !== 'gun'),
  );
  const properties = random
    .shuffled(stats)
    .slice(0, PROPERTIES_BY_RARITY[rarity])
    .map((stat) => {
      const value = STATS[stat].roll * (1 + PROPERTY_GAIN * rarity) * random.between(0.8, 1.2);
      return { stat, value: sign(value) * max(1, round(abs(value))) };
    });
  return { kind: 'part', id, rarity, properties };
}

export function bareWeapon(id: WeaponId, rarity: Rarity): Weapon {
  return { kind: 'weapon', id, rarity, parts: [], fired: 0 };
}

export function startingKit(): Pick<Hero, 'bag' | 'hands'> {
  return { bag: [supply('bandage', 2), supply('bread')], hands: [bareWeapon('club', 0), null] };
}

/** A daily has neither souls nor crafting, and so no loot that serves them. */
function isOfUse({ run }: World, id: string): boolean {
  return !(run.daily && FOR_SOULS_OR_CRAFTING.has(id));
}

export function rollPart(world: World, lowest = 0, sockets?: readonly Socket[]): Part {
  const ids = PART_IDS.filter(
    (id) => isOfUse(world, id) && (sockets?.includes(PARTS[id].socket) ?? true),
  );
  const pool = STAT_IDS.filter((stat) => isOfUse(world, stat));
  return makePart(world.random, world.random.pick(ids), rollRarity(world, lowest), pool);
}

export function rollWeapon(world: World, lowest = 0, ids = WEAPON_IDS): Weapon {
  const weapon = bareWeapon(world.random.pick(ids), rollRarity(world, lowest));
  weapon.parts = socketsOf(weapon)
    .filter(() => world.random.chance(0.25 + 0.1 * weapon.rarity))
    .map((socket) => rollPart(world, 0, [socket]));
  return weapon;
}

export function rollGear(world: World): Loot {
  const ids = GEAR_IDS.filter((id) => isOfUse(world, id));
  return { kind: 'gear', id: world.random.pick(ids), rarity: rollRarity(world) };
}

export function rollSupply(world: World, groups: readonly string[]): Supply {
  const { random } = world;
  const ids = SUPPLY_IDS.filter((id) => isOfUse(world, id) && groups.includes(SUPPLIES[id].group));
  const id = random.pickWeighted(ids, weightOf);
  return supply(
    id,
    SUPPLIES[id].group === 'material' && !isForTempering(id) ? random.int(2, 4) : 1,
  );
}

function weightOf(id: SupplyId): number {
  const { group, rarity } = SUPPLIES[id];
  return group === 'material' ? (MATERIAL_WEIGHTS[rarity] ?? 0) : 1 / (1 + rarity);
}

/** What lies around the secret room's chest. */
export function rollHoard(world: World): Loot[] {
  const material = world.random.pickWeighted(SUPPLY_IDS.filter(isForTempering), weightOf);
  return [supply(material), rollPart(world, RICH_RARITY), rollSupply(world, ['healing'])];
}

export function rollIdolGift(world: World): Loot[] {
  return [rollWeapon(world, RICH_RARITY, GUN_IDS), rollPart(world, RICH_RARITY + 1)];
}

/** Up to `count` blueprints that some hero lacks, and that do not lie about already. */
export function rollBlueprints({ run, random }: World, count: number): Loot[] {
  const lying = run.floor.drops.map(({ loot }) => loot.kind === 'blueprint' && loot.id);
  const unknown = BLUEPRINT_IDS.filter(
    (id) =>
      !lying.includes(id) && run.heroes.some(({ profile }) => !profile.blueprints.includes(id)),
  );
  return random
    .shuffled(unknown)
    .slice(0, count)
    .map((id) => ({ kind: 'blueprint', id }));
}

export function rollMonsterDrop(world: World): Loot {
  return world.random.chance(0.25)
    ? rollPart(world)
    : rollSupply(world, ['material', 'food', 'healing']);
}

export function rollChest(world: World, { isRich }: Chest): Loot[] {
  const { run, random } = world;
  const lowest = isRich ? RICH_RARITY : 0;
  const sometimes = (chance: number, roll: () => Loot | Loot[]) =>
    isRich || random.chance(chance) ? [roll()].flat() : [];
  const lacksGun = run.heroes.some(
    ({ hands, bag }) =>
      ![...hands, ...bag].some((item) => item?.kind === 'weapon' && GUN_IDS.includes(item.id)),
  );
  const canExtend = min(...run.heroes.map(({ profile }) => profile.extensions)) < MAX_EXTENSIONS;
  return [
    ...sometimes(lacksGun ? 1 : 0.3, () =>
      rollWeapon(world, lowest, lacksGun ? GUN_IDS : WEAPON_IDS),
    ),
    ...range(isRich ? 2 : 1).map(() => rollPart(world, lowest)),
    ...(run.daily ? [] : [rollSupply(world, ['material'])]),
    ...sometimes(0.7, () => rollSupply(world, ['healing', 'food'])),
    ...sometimes(0.25, () => rollSupply(world, ['potion'])),
    ...sometimes(0.1, () => rollGear(world)),
    ...sometimes(0.2, () => rollBlueprints(world, run.daily ? 0 : 1)),
    ...sometimes(0.04, () => (canExtend ? [{ kind: 'extension' }] : [])),
  ];
}
