import { TURN } from '@/lib/engine/angles';
import { distance, isClear, spotTowards } from '../geometry';
import type { Refusal } from '../refusal';
import type { Drop, Hero, Item, Loot, Point } from '../state';
import { ticks } from '../time';
import { byHero, newId, type World } from '../world';
import { canBeHeld, growBag, hasRoomFor, MAX_EXTENSIONS, stow } from './bag';
import { rollChest } from './loot';

/** How far a hero can reach, in tiles. */
export const REACH = 2.2;
export const DROP_LIFE = ticks(5 * 60);
/** What a blueprint or an extension is worth to someone who has no use for it. */
const CONSOLATION_SOULS = 15;

export function isInReach({ level }: World, hero: Hero, thing: Point): boolean {
  return distance(hero, thing) <= REACH && isClear(level.air, hero, thing);
}

/** Lays loot in a ring around a point, always where it can be walked to. */
export function spill(world: World, from: Point, loots: readonly Loot[], radius: number): void {
  const turned = world.random.between(0, TURN);
  for (const [index, loot] of loots.entries()) {
    const spot = spotTowards(
      world.level.ground,
      from,
      turned + (index / loots.length) * TURN,
      radius,
    );
    world.run.floor.drops.push({ ...spot, id: newId(world), loot, droppedAt: world.run.tick });
  }
}

export function canReceive(hero: Hero, loot: Loot): boolean {
  if (loot.kind === 'blueprint' || loot.kind === 'extension' || loot.kind === 'key') {
    return true;
  }
  return hasRoomFor(hero, loot) || (canBeHeld(loot) && hero.hands.includes(null));
}

/** Hands loot over. False if it, or the rest of a stack, found no room. */
export function receive({ run }: World, hero: Hero, loot: Loot): boolean {
  const { profile } = hero;
  if (loot.kind === 'key') {
    run.floor.hasKey = true;
  } else if (loot.kind === 'blueprint') {
    const pupils = run.heroes.filter((other) => !other.profile.blueprints.includes(loot.id));
    for (const pupil of pupils) {
      pupil.profile.blueprints.push(loot.id);
    }
    profile.souls += pupils.length === 0 ? CONSOLATION_SOULS : 0;
  } else if (loot.kind === 'extension') {
    if (profile.extensions < MAX_EXTENSIONS) {
      profile.extensions++;
      growBag(hero);
    } else {
      profile.souls += CONSOLATION_SOULS;
    }
  } else if (canBeHeld(loot) && hero.hands.includes(null)) {
    const hand = hero.hands.indexOf(null);
    hero.hands[hand] = loot;
    hero.activeHand = loot.kind === 'weapon' ? hand : hero.activeHand;
  } else {
    return stow(hero, loot);
  }
  return true;
}

/** Into the bag, or else onto the floor. */
export function putAway(world: World, hero: Hero, item: Item): void {
  if (!stow(hero, item)) {
    spill(world, hero, [item], 0.9);
  }
}

/** The drop, or why the hero cannot have it. */
export function reachFor(world: World, hero: Hero, id: number): Drop | Refusal {
  const drop = world.run.floor.drops.find((other) => other.id === id);
  if (!drop) {
    return 'gone';
  }
  return isInReach(world, hero, drop) ? drop : 'tooFar';
}

export function pickUp(world: World, hero: Hero, id: number): Refusal | null {
  const { floor } = world.run;
  const drop = reachFor(world, hero, id);
  if (typeof drop === 'string') {
    return drop;
  }
  if (!canReceive(hero, drop.loot)) {
    return 'bagFull';
  }
  world.events.push({ ...byHero(world, hero), type: 'pickedUp', loot: { ...drop.loot } });
  if (receive(world, hero, drop.loot)) {
    floor.drops = floor.drops.filter((other) => other !== drop);
  }
  return null;
}

export function openChest(world: World, hero: Hero, id: number): Refusal | null {
  const chest = world.run.floor.chests.find((other) => other.id === id);
  if (!chest || chest.isOpen) {
    return 'gone';
  }
  if (!isInReach(world, hero, chest)) {
    return 'tooFar';
  }
  chest.isOpen = true;
  spill(world, chest, rollChest(world, chest), chest.isRich ? 1.8 : 1.2);
  world.events.push({ type: 'opened', x: chest.x, y: chest.y });
  return null;
}
