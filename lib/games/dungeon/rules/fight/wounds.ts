import { max, min, round } from '@/lib/engine/math';
import { MAX_HEALTH } from '../items/bag';
import { heroFactor } from '../items/stats';
import type { Hero } from '../state';
import { ticks } from '../time';
import { byHero, type World } from '../world';

export const HERO_RADIUS = 0.28;
const MERCY_TICKS = ticks(0.7);
/** Armour never lets less than this share of a blow through. */
const LEAST_SHARE = 0.4;

export function canBeHurt({ run }: World, hero: Hero): boolean {
  return hero.health > 0 && hero.rolling === 0 && hero.safeUntil <= run.tick;
}

export function hurtHero(world: World, hero: Hero, damage: number): void {
  if (!canBeHurt(world, hero)) {
    return;
  }
  const { tick } = world.run;
  const amount = max(1, round(damage * max(LEAST_SHARE, 2 - heroFactor(hero, tick, 'armour'))));
  hero.health = max(0, hero.health - amount);
  hero.safeUntil = tick + MERCY_TICKS;
  world.events.push({ ...byHero(world, hero), type: 'hurt', amount });
  if (hero.health === 0) {
    world.events.push({ ...byHero(world, hero), type: 'died' });
  }
}

export function heal(world: World, hero: Hero, health: number): void {
  const amount = min(round(health), MAX_HEALTH - hero.health);
  if (amount > 0 && hero.health > 0) {
    hero.health += amount;
    world.events.push({ ...byHero(world, hero), type: 'healed', amount });
  }
}
