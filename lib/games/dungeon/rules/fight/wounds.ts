import { max, min, round } from '@/lib/engine/math';
import type { Source } from '../../content/monsters';
import { MAX_HEALTH } from '../items/bag';
import { hasPerk, heroFactor } from '../items/stats';
import type { Blow, Hero } from '../state';
import { ticks } from '../time';
import { byHero, isStanding, partnerOf, type World } from '../world';
import { boltOf, launchRing } from './shots';

export const HERO_RADIUS = 0.28;
const MERCY_TICKS = ticks(0.7);
/** Armour never lets less than this share of a blow through. */
const LEAST_SHARE = 0.4;
const PVP_SHARE = 0.5;
/** `seconds` are of the held weapon's damage. */
const THORNS = { count: 10, seconds: 0.5 };
const REVIVED = { health: 40, safeTicks: ticks(2) };

export function canBeHurt({ run }: World, hero: Hero): boolean {
  return isStanding(hero) && hero.rolling === 0 && hero.safeUntil <= run.tick;
}

export function hurtHero(world: World, hero: Hero, damage: number, source?: Source): void {
  if (!canBeHurt(world, hero)) {
    return;
  }
  const { tick } = world.run;
  const amount = max(1, round(damage * max(LEAST_SHARE, 2 - heroFactor(hero, tick, 'armour'))));
  hero.health = max(0, hero.health - amount);
  hero.safeUntil = tick + MERCY_TICKS;
  world.events.push({ ...byHero(world, hero), type: 'hurt', amount });
  hero.hurtBy = source ?? null;
  if (hasPerk(hero, 'thorns')) {
    launchRing(world, hero, hero, THORNS.count, boltOf(hero, THORNS.seconds, true));
  }
  if (hero.health === 0 && !hero.hasCheatedDeath && hasPerk(hero, 'secondWind')) {
    hero.hasCheatedDeath = true;
    hero.health = REVIVED.health;
    hero.safeUntil = tick + REVIVED.safeTicks;
    world.events.push({ ...byHero(world, hero), type: 'cheatedDeath' });
  } else if (hero.health === 0) {
    world.events.push({ ...byHero(world, hero), type: 'died' });
  }
}

/** Hurts each hero who is caught at the moment when they see it happen. */
export function endanger(
  world: World,
  damage: number,
  source: Source | undefined,
  isCaught: (hero: Hero) => boolean,
): void {
  for (const hero of world.run.heroes) {
    world.lagCompensation.whenSeen(
      hero,
      () => isCaught(hero) && hurtHero(world, hero, damage, source),
    );
  }
}

/** The partner, if PvP is on and an attack would hurt them now. */
export function rivalOf(world: World, hero: Hero | undefined): Hero | undefined {
  const rival = world.run.pvp && hero ? partnerOf(world, hero) : undefined;
  return rival && canBeHurt(world, rival) ? rival : undefined;
}

export function hurtRival(world: World, rival: Hero, { damage }: Blow): void {
  hurtHero(world, rival, damage * PVP_SHARE, 'partner');
}

/** Puts a fallen hero back on their feet. */
export function raise(world: World, hero: Hero, health = REVIVED.health): void {
  if (hero.health === 0) {
    hero.health = health;
    hero.revival = 0;
    hero.safeUntil = world.run.tick + REVIVED.safeTicks;
    world.events.push({ ...byHero(world, hero), type: 'revived' });
  }
}

export function heal(world: World, hero: Hero, health: number): void {
  const amount = min(round(health), MAX_HEALTH - hero.health);
  if (amount > 0 && hero.health > 0) {
    hero.health += amount;
    world.events.push({ ...byHero(world, hero), type: 'healed', amount });
  }
}
