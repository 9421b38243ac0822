// Weapons from parts alone, and raising a weapon's rarity.
import { round, sum } from '@/lib/engine/math';
import { ASSEMBLIES, PARTS } from '../../content/parts';
import type { Rarity } from '../../content/stats';
import { GUN_SOCKETS, MELEE_SOCKETS, type Socket } from '../../content/weapons';
import type { Refusal } from '../refusal';
import type { Hero, Part, Weapon } from '../state';
import { byHero, type World } from '../world';
import type { Place } from './bag';
import { putAway, receive } from './ground';
import { activeWeapon } from './stats';

/** What this part makes with the bag's rarest for each other socket, or the sockets that lack one. */
export function assemblyOf(hero: Hero, chosen: Part): { weapon?: Weapon; missing: Socket[] } {
  const isForGuns = GUN_SOCKETS.some((socket) => socket === PARTS[chosen.id].socket);
  const sockets: readonly Socket[] = isForGuns ? GUN_SOCKETS : MELEE_SOCKETS;
  const spare = hero.bag
    .filter((item) => item?.kind === 'part')
    .sort((one, other) => other.rarity - one.rarity);
  const found = sockets.map((socket) =>
    [chosen, ...spare].find(({ id }) => PARTS[id].socket === socket),
  );
  const missing = sockets.filter((_, index) => !found[index]);
  const parts = found.filter((part) => part !== undefined);
  const id = found[0] && ASSEMBLIES[found[0].id];
  if (!id || missing.length > 0) {
    return { missing };
  }
  const rarity = round(sum(parts.map((part) => part.rarity)) / parts.length);
  return { missing, weapon: { kind: 'weapon', id, rarity, parts, fired: 0, isAssembled: true } };
}

export function assemble(world: World, hero: Hero, cell: number): Refusal | null {
  const chosen = hero.bag[cell];
  const weapon = chosen?.kind === 'part' ? assemblyOf(hero, chosen).weapon : undefined;
  if (!weapon) {
    return 'partsMissing';
  }
  for (const part of weapon.parts) {
    hero.bag[hero.bag.indexOf(part)] = null;
  }
  world.events.push({ ...byHero(world, hero), type: 'crafted', loot: { ...weapon } });
  receive(world, hero, weapon);
  return null;
}

export function dismantle(world: World, hero: Hero, place: Place, { parts }: Weapon): void {
  hero[place.area][place.index] = null;
  for (const part of parts) {
    putAway(world, hero, part);
  }
  world.events.push({ ...byHero(world, hero), type: 'fitted' });
}

/** Makes the weapon in hand one step rarer, if it is below `limit`. */
export function temper(world: World, hero: Hero, limit: Rarity): Refusal | null {
  const weapon = activeWeapon(hero);
  if (!weapon || weapon.rarity >= limit) {
    return 'cannotTemper';
  }
  const tempered = { ...weapon, rarity: weapon.rarity + 1 };
  hero.hands[hero.activeHand] = tempered;
  world.events.push({ ...byHero(world, hero), type: 'crafted', loot: { ...tempered } });
  return null;
}
