import { cos, sin } from '@/lib/engine/angles';
import { max, round } from '@/lib/engine/math';
import { WEAPONS } from '../../content/weapons';
import { bearing, distance, isClear, isWithinArc } from '../geometry';
import { Button, type HeroInput } from '../input';
import { activeWeapon, ownBonus, type WeaponStats, weaponStats } from '../items/stats';
import type { Blow, Hero, Point, Weapon } from '../state';
import { ticks } from '../time';
import { byHero, newId, type World } from '../world';
import { monstersWithin, shatter, splash, strike } from './blows';
import { makeNoise } from './senses';
import { hurtRival, rivalOf } from './wounds';

/** Whatever is this near, in tiles, is hit by a swing in any direction. */
const POINT_BLANK = 0.6;

/** One tick of swapping, reloading and attacking. */
export function wield(world: World, hero: Hero, { buttons }: HeroInput): void {
  const otherHand = 1 - hero.activeHand;
  if ((buttons & Button.swap || !activeWeapon(hero)) && hero.hands[otherHand]?.kind === 'weapon') {
    hero.activeHand = otherHand;
    hero.reloadedAt = 0;
    world.events.push({ ...byHero(world, hero), type: 'swapped' });
  }

  const weapon = activeWeapon(hero);
  const { tick } = world.run;
  if (!weapon) {
    hero.reloadedAt = 0;
  } else if (hero.reloadedAt > 0) {
    finishReload(world, hero, weapon);
  } else if (
    weapon.fired > 0 &&
    (buttons & Button.reload || weapon.fired >= weaponStats(weapon).magazine)
  ) {
    hero.reloadedAt = tick + ticks(weaponStats(weapon).reloadSeconds);
    world.events.push({ ...byHero(world, hero), type: 'reloading' });
  } else if (buttons & Button.attack && hero.attackAt <= tick && hero.rolling === 0) {
    attack(world, hero, weapon);
  }
}

function finishReload(world: World, hero: Hero, weapon: Weapon): void {
  if (hero.reloadedAt <= world.run.tick) {
    hero.reloadedAt = 0;
    weapon.fired = 0;
    world.events.push({ ...byHero(world, hero), type: 'reloaded' });
  }
}

function attack(world: World, hero: Hero, weapon: Weapon): void {
  const stats = weaponStats(weapon);
  const { gun, noise } = WEAPONS[weapon.id];
  hero.attackAt = world.run.tick + max(1, ticks(1 / stats.rate));
  world.events.push({
    ...byHero(world, hero),
    type: 'attacked',
    weapon: weapon.id,
    aim: hero.aim,
    range: stats.range,
  });
  if (gun) {
    shoot(world, hero, weapon, stats);
  } else {
    swing(world, hero, stats);
  }
  makeNoise(world, hero, noise);
}

function blowOf({ run, random }: World, hero: Hero, stats: WeaponStats): Blow {
  const { knockback, burn, chill, leech, blast } = stats;
  const isCrit = random.chance(stats.crit + ownBonus(hero, run.tick, 'crit') / 100);
  const strength = 1 + ownBonus(hero, run.tick, 'damage') / 100;
  const damage = round(stats.damage * strength * (isCrit ? stats.critFactor : 1));
  return { hero: run.heroes.indexOf(hero), damage, isCrit, knockback, burn, chill, leech, blast };
}

/** Bullets start inside the hero, so that a muzzle poking into a wall shoots nothing through it. */
function shoot(world: World, hero: Hero, weapon: Weapon, stats: WeaponStats): void {
  weapon.fired++;
  for (let pellet = 0; pellet < stats.pellets; pellet++) {
    const angle =
      hero.aim + stats.arc * ((pellet + world.random.between(0, 1)) / stats.pellets - 0.5);
    world.run.floor.heroBullets.push({
      id: newId(world),
      look: weapon.id,
      x: hero.x,
      y: hero.y,
      speedX: cos(angle) * stats.velocity,
      speedY: sin(angle) * stats.velocity,
      ticksLeft: ticks(stats.range / stats.velocity),
      blow: blowOf(world, hero, stats),
      pierce: stats.pierce,
      bounce: stats.bounce,
      passed: [],
    });
  }
}

/** A swing also knocks shots out of the air. */
function swing(world: World, hero: Hero, stats: WeaponStats): void {
  const { lagCompensation, run } = world;
  const isAhead = (thing: Point) =>
    distance(hero, thing) < POINT_BLANK || isWithinArc(bearing(hero, thing), hero.aim, stats.arc);
  const isHit = (thing: Point) =>
    distance(hero, thing) <= stats.range && isAhead(thing) && isClear(world.level.air, hero, thing);

  for (const monster of monstersWithin(world, hero, stats.range, hero)) {
    const place = lagCompensation.placeOf(hero, monster);
    if (monster.health > 0 && isAhead(place)) {
      const blow = blowOf(world, hero, stats);
      strike(world, monster, blow, bearing(hero, monster));
      splash(world, place, blow, monster);
    }
  }
  for (const { bullet, at } of lagCompensation
    .shotsSeenBy(hero, run)
    .filter((shot) => isHit(shot.at))) {
    lagCompensation.stop(bullet);
    world.events.push({ type: 'sparked', x: at.x, y: at.y });
  }
  const rival = rivalOf(world, hero);
  if (rival && isHit(lagCompensation.placeOf(hero, rival))) {
    hurtRival(world, rival, blowOf(world, hero, stats));
  }
  shatter(world, isHit);
}
