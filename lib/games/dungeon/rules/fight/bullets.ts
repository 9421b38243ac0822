import { atan2 } from '@/lib/engine/angles';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { abs, clamp, floor, hypot, PI } from '@/lib/engine/math';
import { MONSTERS } from '../../content/monsters';
import { distance, isWithinArc } from '../geometry';
import { holdsGear } from '../items/stats';
import type { Hero, HeroBullet, Monster, MonsterBullet, Point } from '../state';
import { TICKS_PER_SECOND, ticks } from '../time';
import type { World } from '../world';
import { shatter, splash } from './blows';
import { afterBounce, comesBack, fork, radiusOfShots, sweeps, swerve } from './flight';
import { hit } from './perk-deeds';
import { canBeHurt, HERO_RADIUS, hurtHero, hurtRival, rivalOf } from './wounds';

/** In tiles. */
const MONSTER_BULLET_RADIUS = 0.13;
const POT_RADIUS = 0.45;
/** The share of its way to a wall that a bullet flies, so that it never rests on the edge. */
const SHORT_OF_WALL = 0.99;
const SHIELD = { arc: 2.4, restTicks: ticks(1.2) };
const WEB_TICKS = ticks(1.5);

type Bullet = HeroBullet | MonsterBullet;

export function stepBullets(world: World): void {
  const { floor: here } = world.run;
  const potTiles = new Set(here.heroBullets.length > 0 ? here.breakables.map(tileKey) : []);
  // Hits add shards to the list meanwhile.
  const flying = here.heroBullets
    .splice(0)
    .filter((bullet) => stepHeroBullet(world, bullet, potTiles));
  here.heroBullets = flying.concat(here.heroBullets);
  here.monsterBullets = here.monsterBullets.filter((bullet) => stepMonsterBullet(world, bullet));
  for (const hero of world.run.heroes.filter((each) => world.lagCompensation.lagOf(each) > 0)) {
    for (const { bullet, at } of world.lagCompensation.shotsSeenBy(hero, world.run)) {
      if (distance(at, hero) < 1 && strikesHero(world, { ...bullet, ...at }, 1, hero)) {
        world.lagCompensation.stop(bullet);
      }
    }
  }
}

function tileKey({ x, y }: Point): number {
  return (floor(y) << 8) + floor(x);
}

/** Moves one tick, but no further than the next wall. Returns the share of the way that was free. */
function fly(air: Grid, bullet: Bullet): number {
  const byX = bullet.speedX / TICKS_PER_SECOND;
  const byY = bullet.speedY / TICKS_PER_SECOND;
  const free = freeShare(air, bullet.x, bullet.y, bullet.x + byX, bullet.y + byY);
  const share = free < 1 ? free * SHORT_OF_WALL : 1;
  bullet.x += byX * share;
  bullet.y += byY * share;
  bullet.ticksLeft--;
  return share;
}

/** Whether the stretch just flown came within `radius` of a point. */
function grazes(bullet: Bullet, share: number, target: Point, radius: number): boolean {
  const backX = (-bullet.speedX * share) / TICKS_PER_SECOND;
  const backY = (-bullet.speedY * share) / TICKS_PER_SECOND;
  const toX = target.x - bullet.x;
  const toY = target.y - bullet.y;
  const along = clamp((toX * backX + toY * backY) / (backX * backX + backY * backY || 1), 0, 1);
  return hypot(toX - backX * along, toY - backY * along) <= radius;
}

function meets(
  bullet: HeroBullet,
  share: number,
  monster: Monster,
  place: Point,
  radius: number,
): boolean {
  return (
    monster.health > 0 &&
    grazes(bullet, share, place, MONSTERS[monster.type].radius + radius) &&
    !bullet.passed.includes(monster.id)
  );
}

/** One tick of a shot that is only for show: it ends where the real one should, and does no harm. */
export function stepBlank(world: World, bullet: HeroBullet): boolean {
  const { level, run } = world;
  const shooter = run.heroes[bullet.blow.hero];
  const radius = radiusOfShots(shooter);
  swerve(world, shooter, bullet);
  const share = fly(level.air, bullet);
  const met = run.floor.monsters.filter((monster) =>
    meets(bullet, share, monster, monster, radius),
  );
  bullet.passed.push(...met.map(({ id }) => id));
  bullet.pierce -= met.length;
  bullet.hasSwerved &&= met.length === 0;
  return bullet.pierce >= 0 && fliesOn(level.air, shooter, bullet, share);
}

/** False if its range or a wall has ended it. */
function fliesOn(air: Grid, shooter: Hero | undefined, bullet: HeroBullet, share: number): boolean {
  if (bullet.ticksLeft <= 0 || (share < 1 && !rebound(air, bullet))) {
    return comesBack(shooter, bullet);
  }
  if (share < 1) {
    afterBounce(shooter, bullet);
  }
  return true;
}

function stepHeroBullet(world: World, bullet: HeroBullet, potTiles: ReadonlySet<number>): boolean {
  const { lagCompensation, run } = world;
  const shooter = run.heroes[bullet.blow.hero];
  const radius = radiusOfShots(shooter);
  swerve(world, shooter, bullet);
  const share = fly(world.level.air, bullet);
  if (sweeps(world, shooter, bullet) && bullet.pierce-- === 0) {
    return false;
  }
  const rival = rivalOf(world, shooter);
  if (
    rival &&
    grazes(bullet, share, lagCompensation.placeOf(shooter, rival), HERO_RADIUS + radius)
  ) {
    hurtRival(world, rival, bullet.blow);
    return false;
  }
  // The crowd knows only where monsters are now.
  const candidates =
    lagCompensation.lagOf(shooter) > 0 ? run.floor.monsters : world.crowd.near(bullet);
  for (const monster of candidates) {
    if (meets(bullet, share, monster, lagCompensation.placeOf(shooter, monster), radius)) {
      hit(world, monster, bullet.blow, atan2(bullet.speedY, bullet.speedX), bullet);
      bullet.passed.push(monster.id);
      bullet.hasSwerved &&= false;
      fork(world, shooter, bullet);
      if (bullet.pierce-- === 0) {
        return false;
      }
    }
  }
  if (potTiles.has(tileKey(bullet))) {
    shatter(world, (thing) => grazes(bullet, share, thing, POT_RADIUS));
  }
  if (share < 1) {
    world.events.push({ type: 'sparked', x: bullet.x, y: bullet.y });
  }
  if (!fliesOn(world.level.air, shooter, bullet, share)) {
    splash(world, bullet, bullet.blow);
    return false;
  }
  return true;
}

function rebound(air: Grid, bullet: HeroBullet): boolean {
  if (bullet.bounce === 0) {
    return false;
  }
  bullet.bounce--;
  const probe = 0.05 / (abs(bullet.speedX) || 1);
  if (air.blocks(floor(bullet.x + bullet.speedX * probe), floor(bullet.y))) {
    bullet.speedX *= -1;
  } else {
    bullet.speedY *= -1;
  }
  return true;
}

function stepMonsterBullet(world: World, bullet: MonsterBullet): boolean {
  if (bullet.ticksLeft <= 0) {
    return false;
  }
  const share = fly(world.level.air, bullet);
  for (const hero of world.run.heroes) {
    if (
      distance(bullet, hero) < 1 &&
      world.lagCompensation.lagOf(hero) === 0 &&
      strikesHero(world, bullet, share, hero)
    ) {
      return false;
    }
  }
  if (share < 1) {
    world.events.push({ type: 'sparked', x: bullet.x, y: bullet.y });
  }
  return share === 1;
}

function strikesHero(world: World, bullet: MonsterBullet, share: number, hero: Hero): boolean {
  const isHit =
    canBeHurt(world, hero) && grazes(bullet, share, hero, HERO_RADIUS + MONSTER_BULLET_RADIUS);
  if (isHit) {
    land(world, bullet, hero);
  }
  return isHit;
}

/** A shield stops a shot from the front, and then needs a moment. */
function land(world: World, bullet: MonsterBullet, hero: Hero): void {
  const { tick } = world.run;
  const isFromFront = isWithinArc(atan2(bullet.speedY, bullet.speedX) + PI, hero.aim, SHIELD.arc);
  if (holdsGear(hero, 'shield') && hero.blockAt <= tick && isFromFront) {
    hero.blockAt = tick + SHIELD.restTicks;
    world.events.push({ type: 'blocked', x: bullet.x, y: bullet.y });
    return;
  }
  hurtHero(world, hero, bullet.damage, bullet.source);
  hero.slowUntil = bullet.look === 'web' ? tick + WEB_TICKS : hero.slowUntil;
}
