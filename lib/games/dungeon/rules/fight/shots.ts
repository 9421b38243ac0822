// Making blows and shots, for weapons, skills and perks alike.
import { cos, sin, TURN } from '@/lib/engine/angles';
import { round } from '@/lib/engine/math';
import type { WeaponId } from '../../content/weapons';
import {
  activeWeapon,
  damagePerSecond,
  hasPerk,
  ownBonus,
  type WeaponStats,
  weaponStats,
} from '../items/stats';
import type { Blow, Hero, Point, Weapon } from '../state';
import { ticks } from '../time';
import { newId, type World } from '../world';

const BOLT: Weapon = { kind: 'weapon', id: 'crossbow', rarity: 0, parts: [], fired: 0 };
const BOLT_FLIGHT = { range: 7, velocity: 15 };
const ADRENALINE = { health: 40, factor: 1.5 };

export interface Shot {
  readonly look: WeaponId;
  readonly stats: WeaponStats;
  readonly isShard?: boolean;
}

export function blowOf({ run, random }: World, hero: Hero, stats: WeaponStats): Blow {
  const { knockback, burn, chill, leech, blast } = stats;
  const isCrit =
    random.chance(stats.crit + ownBonus(hero, run.tick, 'crit') / 100) ||
    hero.hiddenUntil > run.tick;
  const isDesperate = hero.health <= ADRENALINE.health && hasPerk(hero, 'adrenaline');
  const strength =
    (1 + ownBonus(hero, run.tick, 'damage') / 100) * (isDesperate ? ADRENALINE.factor : 1);
  const damage = round(stats.damage * strength * (isCrit ? stats.critFactor : 1));
  return { hero: run.heroes.indexOf(hero), damage, isCrit, knockback, burn, chill, leech, blast };
}

/** What skills and perks strike with: this many seconds of the held weapon's damage, so that they keep pace. */
export function boltOf(hero: Hero, seconds: number, isShard = false): Shot {
  const damage = seconds * damagePerSecond(activeWeapon(hero) ?? BOLT, hero);
  return { look: BOLT.id, stats: { ...weaponStats(BOLT, hero), ...BOLT_FLIGHT, damage }, isShard };
}

export function launch(world: World, hero: Hero, from: Point, angle: number, shot: Shot): void {
  const { look, stats, isShard } = shot;
  world.run.floor.heroBullets.push({
    id: newId(world),
    look,
    x: from.x,
    y: from.y,
    speedX: cos(angle) * stats.velocity,
    speedY: sin(angle) * stats.velocity,
    ticksLeft: ticks(stats.range / stats.velocity),
    blow: blowOf(world, hero, stats),
    pierce: stats.pierce,
    bounce: stats.bounce,
    passed: [],
    ...(isShard && { isShard }),
  });
}

/** The first flies along the hero's aim. */
export function launchRing(world: World, hero: Hero, from: Point, count: number, shot: Shot): void {
  for (let index = 0; index < count; index++) {
    launch(world, hero, from, hero.aim + (index / count) * TURN, shot);
  }
}
