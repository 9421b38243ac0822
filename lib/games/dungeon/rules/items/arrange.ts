import { max, min } from '@/lib/engine/math';
import { PARTS } from '../../content/parts';
import { isForTempering, STACK_SIZE, SUPPLIES } from '../../content/supplies';
import type { Socket } from '../../content/weapons';
import { heal } from '../fight/wounds';
import type { Refusal } from '../refusal';
import type { Hero } from '../state';
import { ticks } from '../time';
import { byHero, type World } from '../world';
import { canBeHeld, isSupply, itemAt, MAX_HEALTH, type Place, pour, removeAt } from './bag';
import { spill } from './ground';
import { dismantle, temper } from './smithing';
import { heroFactor, partIn, takesPart, withPart } from './stats';

/** Joins two stacks of a kind, and otherwise swaps what is in the two places. */
export function move(world: World, hero: Hero, from: Place, to: Place): Refusal | null {
  const item = itemAt(hero, from);
  const other = itemAt(hero, to);
  if (!item || other === undefined || item === other) {
    return 'gone';
  }
  if ((to.area === 'hands' && !canBeHeld(item)) || (from.area === 'hands' && !canBeHeld(other))) {
    return 'doesNotFit';
  }
  if (item.kind === 'supply' && isSupply(other, item.id) && other.count < STACK_SIZE) {
    pour(item, other);
    hero[from.area][from.index] = item.count > 0 ? item : null;
  } else {
    hero[to.area][to.index] = item;
    hero[from.area][from.index] = other;
  }
  world.events.push({ ...byHero(world, hero), type: 'arranged' });
  return null;
}

/** The part that it replaces takes its cell, so this works with a full bag. */
export function fitPart(world: World, hero: Hero, cell: number, place: Place): Refusal | null {
  const part = hero.bag[cell];
  const weapon = itemAt(hero, place);
  if (part?.kind !== 'part' || weapon?.kind !== 'weapon' || !takesPart(weapon, part)) {
    return 'doesNotFit';
  }
  hero.bag[cell] = partIn(weapon, PARTS[part.id].socket) ?? null;
  weapon.parts = withPart(weapon, part).parts;
  world.events.push({ ...byHero(world, hero), type: 'fitted' });
  return null;
}

/** Into the wanted cell if that is empty, else into the first that is. */
export function removePart(
  world: World,
  hero: Hero,
  place: Place,
  socket: Socket,
  wanted: number,
): Refusal | null {
  const weapon = itemAt(hero, place);
  const part = weapon?.kind === 'weapon' && partIn(weapon, socket);
  if (!part) {
    return 'gone';
  }
  if (weapon.isAssembled) {
    dismantle(world, hero, place, weapon);
    return null;
  }
  const cell = hero.bag[wanted] === null ? wanted : hero.bag.indexOf(null);
  if (cell < 0) {
    return 'bagFull';
  }
  hero.bag[cell] = part;
  weapon.parts = weapon.parts.filter((other) => other !== part);
  world.events.push({ ...byHero(world, hero), type: 'fitted' });
  return null;
}

export function discard(world: World, hero: Hero, place: Place): Refusal | null {
  const item = itemAt(hero, place);
  if (!item) {
    return 'gone';
  }
  removeAt(hero, place, STACK_SIZE);
  spill(world, hero, [item], 0.9);
  world.events.push({ ...byHero(world, hero), type: 'arranged' });
  return null;
}

export function consume(world: World, hero: Hero, cell: number): Refusal | null {
  const item = hero.bag[cell];
  if (item?.kind === 'supply' && isForTempering(item.id)) {
    const refusal = temper(world, hero, SUPPLIES[item.id].rarity);
    if (!refusal) {
      removeAt(hero, { area: 'bag', index: cell }, 1);
    }
    return refusal;
  }
  if (item?.kind !== 'supply' || SUPPLIES[item.id].group === 'material') {
    return 'noRemedy';
  }
  const { tick } = world.run;
  const { group, health = 0, effect } = SUPPLIES[item.id];
  const amount = health * heroFactor(hero, tick, 'healing');
  if (effect) {
    hero.effectsUntil[effect.id] =
      max(tick, hero.effectsUntil[effect.id] ?? 0) + ticks(effect.seconds);
  } else if (hero.health + (group === 'food' ? hero.digesting : 0) >= MAX_HEALTH) {
    return 'unhurt';
  } else if (group === 'food') {
    hero.digesting = min(MAX_HEALTH, hero.digesting + amount);
  } else {
    heal(world, hero, amount);
  }
  removeAt(hero, { area: 'bag', index: cell }, 1);
  world.events.push({ ...byHero(world, hero), type: 'used', supply: item.id });
  return null;
}
