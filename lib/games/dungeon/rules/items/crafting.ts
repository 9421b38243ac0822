import { floor, max, min } from '@/lib/engine/math';
import { BLUEPRINTS, type BlueprintId } from '../../content/blueprints';
import type { Rarity } from '../../content/stats';
import { SUPPLY_IDS } from '../../content/supplies';
import { type GearId, WEAPON_IDS } from '../../content/weapons';
import { BOSS_EVERY } from '../depth';
import type { Refusal } from '../refusal';
import type { Hero, Item } from '../state';
import { byHero, type World } from '../world';
import { BAG_COLUMNS, countOf, isSupply, removeAt, supply } from './bag';
import { receive, spill } from './ground';
import { bareWeapon } from './loot';

/** The bag's cells under the overlay: the lower right of the smallest bag, which fills up last. */
export const OVERLAY = { column: 3, row: 1, columns: 3, rows: 2 } as const;
const BEST_CRAFTED: Rarity = 4;

/** What a blueprint wants in which cell of the bag. */
export function overlayOf(blueprint: BlueprintId) {
  return BLUEPRINTS[blueprint].map(([cell, id, count]) => ({
    index:
      (OVERLAY.row + floor(cell / OVERLAY.columns)) * BAG_COLUMNS +
      OVERLAY.column +
      (cell % OVERLAY.columns),
    id,
    count,
  }));
}

export type Want = ReturnType<typeof overlayOf>[number];

export function isMet(hero: Hero, { index, id, count }: Want): boolean {
  const item = hero.bag[index];
  return isSupply(item, id) && item.count >= count;
}

export function ownsIngredients(hero: Hero, blueprint: BlueprintId): boolean {
  return BLUEPRINTS[blueprint].every(([, id, count]) => countOf(hero, id) >= count);
}

/** Weapons and gear come out one rarity better for each boss above this depth. */
export function productOf(blueprint: BlueprintId, depth: number): Item {
  const rarity = min(BEST_CRAFTED, 1 + floor(max(0, depth - 1) / BOSS_EVERY));
  const supplyId = SUPPLY_IDS.find((id) => id === blueprint);
  const weaponId = WEAPON_IDS.find((id) => id === blueprint);
  if (supplyId) {
    return supply(supplyId);
  }
  return weaponId
    ? bareWeapon(weaponId, rarity)
    : { kind: 'gear', id: blueprint as GearId, rarity };
}

/** With a full bag, the product lands on the floor. */
export function craft(world: World, hero: Hero, blueprint: BlueprintId): Refusal | null {
  if (!hero.profile.blueprints.includes(blueprint)) {
    return 'unknownBlueprint';
  }
  const wants = overlayOf(blueprint);
  if (!wants.every((want) => isMet(hero, want))) {
    return 'ingredientsMissing';
  }
  for (const { index, count } of wants) {
    removeAt(hero, { area: 'bag', index }, count);
  }
  const product = productOf(blueprint, world.run.depth);
  world.events.push({ ...byHero(world, hero), type: 'crafted', loot: { ...product } });
  if (!receive(world, hero, product)) {
    spill(world, hero, [product], 0.9);
  }
  return null;
}
