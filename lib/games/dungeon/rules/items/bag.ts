import { min, range } from '@/lib/engine/math';
import { STACK_SIZE, SUPPLIES, type SupplyId } from '../../content/supplies';
import type { Hero, Item, Profile, Supply } from '../state';

export const BAG_COLUMNS = 6;
export const BASE_CELLS = 18;
export const CELLS_PER_EXTENSION = 3;
export const MAX_EXTENSIONS = 6;
export const MAX_HEALTH = 100;

export interface Place {
  readonly area: 'bag' | 'hands';
  readonly index: number;
}

export function cellCount({ extensions }: Profile): number {
  return BASE_CELLS + extensions * CELLS_PER_EXTENSION;
}

/** Adds the empty cells that the hero's extensions are worth. */
export function growBag(hero: Hero): void {
  hero.bag.push(...range(cellCount(hero.profile) - hero.bag.length).map(() => null));
}

/** Null for an empty place, undefined for one that does not exist. */
export function itemAt(hero: Hero, { area, index }: Place): Item | null | undefined {
  return hero[area][index];
}

export function supply(id: SupplyId, count = 1): Supply {
  return { kind: 'supply', id, count };
}

export function isSupply(item: Item | null | undefined, id: SupplyId): item is Supply {
  return item?.kind === 'supply' && item.id === id;
}

export function countOf(hero: Hero, id: SupplyId): number {
  return hero.bag.reduce((total, item) => total + (isSupply(item, id) ? item.count : 0), 0);
}

export function canBeHeld(item: Item | null): boolean {
  return item === null || item.kind === 'weapon' || item.kind === 'gear';
}

/** Whether at least one piece of the item would fit into the bag. */
export function hasRoomFor(hero: Hero, item: Item): boolean {
  return hero.bag.some(
    (cell) =>
      !cell || (item.kind === 'supply' && isSupply(cell, item.id) && cell.count < STACK_SIZE),
  );
}

/** Moves as much of one stack onto another as fits. */
export function pour(from: Supply, onto: Supply): void {
  const moved = min(from.count, STACK_SIZE - onto.count);
  onto.count += moved;
  from.count -= moved;
}

/** Fills up stacks, then takes the first empty cell. False if the item, or a rest of it, is left. */
export function stow(hero: Hero, item: Item): boolean {
  if (item.kind === 'supply') {
    for (const cell of hero.bag) {
      if (isSupply(cell, item.id)) {
        pour(item, cell);
      }
    }
    if (item.count === 0) {
      return true;
    }
  }
  const empty = hero.bag.indexOf(null);
  if (empty >= 0) {
    hero.bag[empty] = item;
  }
  return empty >= 0;
}

/** Takes pieces off a stack, or any other item as a whole. */
export function removeAt(hero: Hero, place: Place, count: number): void {
  const item = itemAt(hero, place);
  if (item?.kind === 'supply' && item.count > count) {
    item.count -= count;
  } else {
    hero[place.area][place.index] = null;
  }
}

/** The cell of the healing or food that suits the wound best; -1 if there is none. */
export function bestRemedy(hero: Hero): number {
  const wound = MAX_HEALTH - hero.health - hero.digesting;
  const remedies = hero.bag.flatMap((item, index) => {
    const health = item?.kind === 'supply' && SUPPLIES[item.id].health;
    // Waste counts double, so that the strong remedies are kept for deep wounds.
    return health
      ? [{ index, misfit: health > wound ? 2 * (health - wound) : wound - health }]
      : [];
  });
  return remedies.sort((one, other) => one.misfit - other.misfit)[0]?.index ?? -1;
}
