import { floor, max, range, round, sum } from '@/lib/engine/math';
import { SUPPLIES } from '../../content/supplies';
import { GUN_SOCKETS } from '../../content/weapons';
import type { Refusal } from '../refusal';
import type { Hero, Item, Loot, Offer, Run } from '../state';
import { byHero, newId, type World } from '../world';
import { itemAt, type Place, removeAt, supply } from './bag';
import { canReceive, isInReach, receive } from './ground';
import {
  bareWeapon,
  rollBlueprints,
  rollGear,
  rollPart,
  rollSupply,
  rollWeapon,
  startingKit,
} from './loot';

const BASE_PRICES = { weapon: 20, gear: 25, part: 12 };
const PRICE_BY_RARITY = [1, 2, 3.5, 6, 10, 16];
const BLUEPRINT_PRICES = { bandage: 10, other: 45 };
/** The share of its price that a merchant pays for an item. */
const RESALE_SHARE = 0.2;

/** In souls, for one piece. */
function worthOf(item: Item): number {
  if (item.kind === 'supply') {
    return SUPPLIES[item.id].price;
  }
  // Or assembling and taking apart would be worth souls.
  const isFrameless = item.kind === 'weapon' && item.isAssembled;
  const own = isFrameless ? 0 : round(BASE_PRICES[item.kind] * (PRICE_BY_RARITY[item.rarity] ?? 1));
  return own + (item.kind === 'weapon' ? sum(item.parts.map(worthOf)) : 0);
}

/** Nothing for what every new run hands out, or starting over would earn souls. */
export function resalePrice(item: Item): number {
  const { bag, hands } = startingKit();
  const isFree = [...bag, ...hands].some(
    (free) => free?.id === item.id && worthOf(free) === worthOf(item),
  );
  return isFree ? 0 : max(1, floor(worthOf(item) * RESALE_SHARE));
}

function priceOf(loot: Loot): number {
  if (loot.kind === 'blueprint' || loot.kind === 'extension' || loot.kind === 'key') {
    return 'id' in loot && loot.id === 'bandage'
      ? BLUEPRINT_PRICES.bandage
      : BLUEPRINT_PRICES.other;
  }
  return worthOf(loot);
}

/** The camp's merchant always has what a first descent needs. */
export function stockUp(world: World): Offer[] {
  const isCamp = world.run.depth === 0;
  const needsFirstBlueprint =
    isCamp && world.run.heroes.some(({ profile }) => profile.blueprints.length === 0);
  const wares: Loot[] = [
    ...(isCamp ? [bareWeapon('pistol', 0)] : []),
    rollWeapon(world, 1),
    rollGear(world),
    rollPart(world, 0, GUN_SOCKETS),
    rollPart(world, 1),
    supply('bandage', 4),
    supply(isCamp ? 'bread' : 'salve', 3),
    rollSupply(world, ['potion']),
    ...(isCamp
      ? [supply('cloth', 4), supply('herb', 4)]
      : range(3).map(() => rollSupply(world, ['material']))),
    ...(needsFirstBlueprint
      ? [{ kind: 'blueprint', id: 'bandage' } as const]
      : rollBlueprints(world, 2)),
  ];
  const offers = wares.map((loot) => ({
    id: newId(world),
    loot: loot.kind === 'supply' ? supply(loot.id) : loot,
    price: priceOf(loot),
    stock: loot.kind === 'supply' ? loot.count : 1,
  }));
  stockPistols(world.run, offers, world.run.heroes.length - 1);
  return offers;
}

/** The camp's first offer is a pistol for each hero. */
export function stockPistols({ depth }: Run, [pistols]: readonly Offer[], more: number): void {
  if (depth === 0 && pistols) {
    pistols.stock += more;
  }
}

export function isAtMerchant(world: World, hero: Hero): boolean {
  const { merchant } = world.level;
  return merchant !== null && isInReach(world, hero, merchant);
}

export function buy(world: World, hero: Hero, id: number): Refusal | null {
  const offer = world.run.floor.offers.find((other) => other.id === id);
  if (!offer || offer.stock === 0) {
    return 'gone';
  }
  const { loot, price } = offer;
  if (!isAtMerchant(world, hero)) {
    return 'tooFar';
  }
  if (loot.kind === 'blueprint' && hero.profile.blueprints.includes(loot.id)) {
    return 'alreadyKnown';
  }
  if (hero.profile.souls < price) {
    return 'tooPoor';
  }
  if (!canReceive(hero, loot)) {
    return 'bagFull';
  }
  offer.stock--;
  hero.profile.souls -= price;
  receive(world, hero, structuredClone(loot));
  world.events.push({ ...byHero(world, hero), type: 'bought', loot });
  return null;
}

/** Sells one piece. */
export function sell(world: World, hero: Hero, place: Place): Refusal | null {
  const item = itemAt(hero, place);
  if (!item) {
    return 'gone';
  }
  if (!isAtMerchant(world, hero)) {
    return 'tooFar';
  }
  hero.profile.souls += resalePrice(item);
  removeAt(hero, place, 1);
  world.events.push({ ...byHero(world, hero), type: 'sold' });
  return null;
}
