import { max, PI } from '@/lib/engine/math';
import { WEAPONS } from '../../content/weapons';
import { bearing, distance, isClear, isWithinArc } from '../geometry';
import { Button, type HeroInput } from '../input';
import { activeWeapon, hasPerk, type WeaponStats, weaponStats } from '../items/stats';
import type { Hero, Point, Weapon } from '../state';
import { ticks } from '../time';
import { byHero, type World } from '../world';
import { monstersWithin, shatter } from './blows';
import { hit } from './perk-deeds';
import { makeNoise } from './senses';
import { blowOf, boltOf, launch, launchRing } from './shots';
import { sendBack } from './skills';
import { hurtRival, rivalOf } from './wounds';

/** Whatever is this near, in tiles, is hit by a swing in any direction. */
const POINT_BLANK = 0.6;
const LAST_ROUND_FACTOR = 3;
const CROSSFIRE = { every: 3, angle: 0.3 };
/** `seconds` are of the held weapon's damage. */
const RELOAD_BURST = { count: 8, seconds: 0.35 };
const BLADE_WAVE_SECONDS = 0.3;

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
    (buttons & Button.reload || weapon.fired >= weaponStats(weapon, hero).magazine)
  ) {
    hero.reloadedAt = tick + ticks(weaponStats(weapon, hero).reloadSeconds);
    world.events.push({ ...byHero(world, hero), type: 'reloading' });
  } else if (buttons & Button.attack && hero.attackAt <= tick && hero.rolling === 0) {
    attack(world, hero, weapon);
  }
}

function finishReload(world: World, hero: Hero, weapon: Weapon): void {
  if (hero.reloadedAt <= world.run.tick) {
    if (weapon.fired >= weaponStats(weapon, hero).magazine && hasPerk(hero, 'reloadBurst')) {
      launchRing(world, hero, hero, RELOAD_BURST.count, boltOf(hero, RELOAD_BURST.seconds));
    }
    hero.reloadedAt = 0;
    weapon.fired = 0;
    world.events.push({ ...byHero(world, hero), type: 'reloaded' });
  }
}

function attack(world: World, hero: Hero, weapon: Weapon): void {
  const stats = weaponStats(weapon, hero);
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

/** Bullets start inside the hero, so that a muzzle poking into a wall shoots nothing through it. */
function shoot(world: World, hero: Hero, weapon: Weapon, usual: WeaponStats): void {
  const isFirst = weapon.fired === 0 && hasPerk(hero, 'firstRound');
  weapon.fired++;
  const isLast = weapon.fired === usual.magazine && hasPerk(hero, 'lastRound');
  const stats = {
    ...usual,
    crit: isFirst ? 1 : usual.crit,
    damage: usual.damage * (isLast ? LAST_ROUND_FACTOR : 1),
  };
  const fire = (turn: number) =>
    launch(world, hero, hero, hero.aim + turn, { look: weapon.id, stats });

  for (let pellet = 0; pellet < stats.pellets; pellet++) {
    fire(stats.arc * ((pellet + world.random.between(0, 1)) / stats.pellets - 0.5));
  }
  if (hasPerk(hero, 'rearGuard')) {
    fire(PI);
  }
  if (weapon.fired % CROSSFIRE.every === 0 && hasPerk(hero, 'crossfire')) {
    fire(-CROSSFIRE.angle);
    fire(CROSSFIRE.angle);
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
      hit(world, monster, blowOf(world, hero, stats), bearing(hero, monster), place);
    }
  }
  for (const { bullet, at } of lagCompensation
    .shotsSeenBy(hero, run)
    .filter((shot) => isHit(shot.at))) {
    lagCompensation.stop(bullet);
    world.events.push({ type: 'sparked', x: at.x, y: at.y });
    if (hasPerk(hero, 'riposte')) {
      sendBack(world, hero, { bullet, at });
    }
  }
  if (hasPerk(hero, 'bladeWave')) {
    launch(world, hero, hero, hero.aim, boltOf(hero, BLADE_WAVE_SECONDS));
  }
  const rival = rivalOf(world, hero);
  if (rival && isHit(lagCompensation.placeOf(hero, rival))) {
    hurtRival(world, rival, blowOf(world, hero, stats));
  }
  shatter(world, isHit);
}
