import { PARTS } from '../../content/parts';
import type { Refusal } from '../refusal';
import type { Hero, Loot } from '../state';
import { byHero, type World } from '../world';
import { putAway, reachFor } from './ground';
import { partIn, takesPart, withPart } from './stats';

/** The hand in which a find would be put to use at once. Undefined if there is none. */
export function handFor({ hands, activeHand }: Hero, loot: Loot): number | undefined {
  const otherHand = 1 - activeHand;
  switch (loot.kind) {
    case 'part':
      return [activeHand, otherHand].find((hand) => {
        const held = hands[hand];
        return held?.kind === 'weapon' && takesPart(held, loot);
      });
    case 'weapon':
      return hands.includes(null) ? hands.indexOf(null) : activeHand;
    case 'gear':
      return otherHand;
    default:
      return undefined;
  }
}

/** Picks a drop up straight into its hand or socket. What was there is put away. */
export function equip(world: World, hero: Hero, id: number): Refusal | null {
  const { floor } = world.run;
  const drop = reachFor(world, hero, id);
  if (typeof drop === 'string') {
    return drop;
  }
  const { loot } = drop;
  const hand = handFor(hero, loot);
  if (hand === undefined) {
    return 'doesNotFit';
  }
  let replaced = hero.hands[hand];
  if (loot.kind === 'part' && replaced?.kind === 'weapon') {
    const weapon = replaced;
    replaced = partIn(weapon, PARTS[loot.id].socket);
    weapon.parts = withPart(weapon, loot).parts;
  } else if (loot.kind === 'weapon') {
    hero.hands[hand] = loot;
    hero.activeHand = hand;
    hero.reloadedAt = 0;
  } else if (loot.kind === 'gear') {
    hero.hands[hand] = loot;
  }
  floor.drops = floor.drops.filter((other) => other !== drop);
  if (replaced) {
    putAway(world, hero, replaced);
  }
  world.events.push(
    { ...byHero(world, hero), type: 'pickedUp', loot: { ...loot } },
    { ...byHero(world, hero), type: 'fitted' },
  );
  return null;
}
