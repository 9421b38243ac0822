// What perks do at a hit, a kill or a roll. Those that steer shots are in `flight.ts`.
import { bearing, nearest, pointOf } from '../geometry';
import { activeWeapon, hasPerk } from '../items/stats';
import type { Blow, Hero, Monster, Point } from '../state';
import { byHero, type World } from '../world';
import { AILMENT_TICKS, explode, monstersWithin, splash, strike } from './blows';
import { blowOf, boltOf, launchRing } from './shots';

// Lengths are in tiles. `seconds` are of the held weapon's damage.
const CHAIN = { reach: 3.5, share: 0.4 };
const STEAM_FACTOR = 2.5;
const WILDFIRE_REACH = 3.5;
const SHRAPNEL = { count: 5, seconds: 0.2 };
const SHOCKWAVE = { reach: 2.2, seconds: 0.4, knockback: 12 };

/** A shot or a swing meets a monster at `at`, with all that follows from it. */
export function hit(world: World, monster: Monster, blow: Blow, aim: number, at: Point): void {
  const { tick, heroes } = world.run;
  const hero = heroes[blow.hero];
  strike(world, monster, blow, aim);
  splash(world, at, blow, monster);
  if (monster.burnUntil > tick && monster.slowUntil > tick && hasPerk(hero, 'steam')) {
    explode(world, at, { ...blow, damage: blow.damage * STEAM_FACTOR, burn: 0, chill: 0 });
    monster.burnUntil = 0;
    monster.slowUntil = 0;
  }
  if (hasPerk(hero, 'chain')) {
    const others = monstersWithin(world, monster, CHAIN.reach).filter((other) => other !== monster);
    const next = nearest(monster, others);
    if (next) {
      world.events.push({ ...pointOf(monster), type: 'arced', to: pointOf(next) });
      strike(world, next, { ...blow, damage: blow.damage * CHAIN.share }, bearing(monster, next));
    }
  }
}

export function onKill(world: World, hero: Hero, monster: Monster): void {
  const { tick } = world.run;
  if (hasPerk(hero, 'shrapnel')) {
    launchRing(world, hero, monster, SHRAPNEL.count, boltOf(hero, SHRAPNEL.seconds, true));
  }
  if (monster.burnUntil > tick && hasPerk(hero, 'wildfire')) {
    for (const other of monstersWithin(world, monster, WILDFIRE_REACH)) {
      other.burnUntil = tick + 2 * AILMENT_TICKS;
    }
  }
}

export function onRoll(world: World, hero: Hero): void {
  const weapon = activeWeapon(hero);
  if (weapon && weapon.fired > 0 && hasPerk(hero, 'rollReload')) {
    weapon.fired = 0;
    hero.reloadedAt = 0;
    world.events.push({ ...byHero(world, hero), type: 'reloaded' });
  }
  if (hasPerk(hero, 'shockwave')) {
    const stats = { ...boltOf(hero, SHOCKWAVE.seconds).stats, knockback: SHOCKWAVE.knockback };
    for (const monster of monstersWithin(world, hero, SHOCKWAVE.reach, hero)) {
      strike(world, monster, blowOf(world, hero, stats), bearing(hero, monster));
    }
  }
}
