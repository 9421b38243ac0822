import { SUPPLIES } from '../../lib/games/dungeon/content/supplies';
import { WEAPONS } from '../../lib/games/dungeon/content/weapons';
import type { Command } from '../../lib/games/dungeon/rules/commands';
import { bestRemedy } from '../../lib/games/dungeon/rules/items/bag';
import { damagePerSecond, takesPart, withPart } from '../../lib/games/dungeon/rules/items/stats';
import type { Hero, Loot } from '../../lib/games/dungeon/rules/state';
import type { World } from '../../lib/games/dungeon/rules/world';

export type Order = (command: Command) => unknown;

const MAIN_HAND = { area: 'hands', index: 0 } as const;
const HEAL_BELOW = 55;

/** How much the bot likes a weapon. It would rather keep its distance. */
function merit(loot: Loot | null | undefined): number {
  return loot?.kind === 'weapon' ? damagePerSecond(loot) * (WEAPONS[loot.id].gun ? 1 : 0.4) : 0;
}

export function isWanted(hero: Hero, loot: Loot): boolean {
  const [weapon] = hero.hands;
  switch (loot.kind) {
    case 'weapon':
      return merit(loot) > merit(weapon);
    case 'part':
      return (
        weapon?.kind === 'weapon' &&
        takesPart(weapon, loot) &&
        merit(withPart(weapon, loot)) > merit(weapon)
      );
    case 'supply':
      return SUPPLIES[loot.id].group !== 'material';
    case 'gear':
      return hero.hands[1] === null;
    default:
      return true;
  }
}

/** Heals, drinks, takes up better weapons and parts, and throws the rest away. */
export function tidyUp(order: Order, hero: Hero, isFighting: boolean): void {
  if (hero.health + hero.digesting < HEAL_BELOW) {
    order({ type: 'use', cell: bestRemedy(hero) });
  }
  if (hero.hands[1]?.kind === 'weapon') {
    order({
      type: 'move',
      from: { area: 'hands', index: 1 },
      to: { area: 'bag', index: hero.bag.indexOf(null) },
    });
  }
  for (const [index, item] of hero.bag.entries()) {
    const place = { area: 'bag', index } as const;
    if (item && !isWanted(hero, item)) {
      order({ type: 'discard', place });
    } else if (item?.kind === 'weapon') {
      order({ type: 'move', from: place, to: MAIN_HAND });
    } else if (item?.kind === 'part') {
      order({ type: 'fit', cell: index, weapon: MAIN_HAND });
    } else if (item?.kind === 'supply' && SUPPLIES[item.id].effect && isFighting) {
      order({ type: 'use', cell: index });
    }
  }
}

export function shop(order: Order, world: World, hero: Hero): void {
  for (const { id, loot, stock } of world.run.floor.offers) {
    for (
      let piece = 0;
      piece < stock && loot.kind !== 'blueprint' && isWanted(hero, loot);
      piece++
    ) {
      order({ type: 'buy', id });
      tidyUp(order, hero, false);
    }
  }
}
