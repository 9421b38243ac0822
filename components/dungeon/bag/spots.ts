import { PARTS } from '@/lib/games/dungeon/content/parts';
import type { Socket } from '@/lib/games/dungeon/content/weapons';
import type { Command } from '@/lib/games/dungeon/rules/commands';
import { canBeHeld, itemAt, type Place } from '@/lib/games/dungeon/rules/items/bag';
import { partIn, takesPart } from '@/lib/games/dungeon/rules/items/stats';
import type { Hero, Item, Weapon } from '@/lib/games/dungeon/rules/state';

/** Wherever an item can be in the panel. */
export type Spot =
  Place | { readonly area: 'socket'; readonly weapon: Place; readonly socket: Socket };

export function spotId(spot: Spot): string {
  return spot.area === 'socket' ? spot.socket : `${spot.area}-${spot.index}`;
}

export function weaponAt(hero: Hero, place: Place): Weapon | undefined {
  const item = itemAt(hero, place);
  return item?.kind === 'weapon' ? item : undefined;
}

export function contentOf(hero: Hero, spot: Spot): Item | undefined {
  if (spot.area !== 'socket') {
    return itemAt(hero, spot) ?? undefined;
  }
  const weapon = weaponAt(hero, spot.weapon);
  return weapon && partIn(weapon, spot.socket);
}

/** What bringing one spot's item to another means, if anything. */
export function transfer(hero: Hero, from: Spot, to: Spot): Command | undefined {
  const item = contentOf(hero, from);
  if (!item || spotId(from) === spotId(to)) {
    return undefined;
  }
  if (from.area === 'socket') {
    return to.area === 'bag'
      ? { type: 'unfit', weapon: from.weapon, socket: from.socket, cell: to.index }
      : undefined;
  }
  const place = to.area === 'socket' ? to.weapon : to;
  const weapon = weaponAt(hero, place);
  if (item.kind === 'part' && weapon && takesPart(weapon, item)) {
    const isRightSocket = to.area !== 'socket' || to.socket === PARTS[item.id].socket;
    return isRightSocket ? { type: 'fit', cell: from.index, weapon: place } : undefined;
  }
  return to.area === 'bag' || (to.area === 'hands' && canBeHeld(item))
    ? { type: 'move', from, to }
    : undefined;
}
