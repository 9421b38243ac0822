// How perks steer a hero's shot. A guest's shots for show take the same way as the real ones.
import { atan2, cos, sin } from '@/lib/engine/angles';
import { hypot, max, round } from '@/lib/engine/math';
import { bearing, distance, isClear, isWithinArc } from '../geometry';
import { hasPerk } from '../items/stats';
import type { Hero, HeroBullet, Point } from '../state';
import { TICKS_PER_SECOND, ticks } from '../time';
import { newId, type World } from '../world';

/** In tiles. The heroes' bullets are the more generous. */
const RADIUS = { usual: 0.22, heavy: 0.5 };
const HOMING = { reach: 3, arc: 2.2 };
const FORK = { angle: 0.5, share: 0.4, ticks: ticks(0.3) };
const BANK_FACTOR = 1.6;
const SWEEP_REACH = 0.5;

export function radiusOfShots(shooter: Hero | undefined): number {
  return hasPerk(shooter, 'heavyShot') ? RADIUS.heavy : RADIUS.usual;
}

function turn(bullet: HeroBullet, angle: number): void {
  const speed = hypot(bullet.speedX, bullet.speedY);
  bullet.speedX = cos(angle) * speed;
  bullet.speedY = sin(angle) * speed;
}

/** One turn per leg of its way, and no curve, since co-op tells each straight stretch once. */
export function swerve(world: World, shooter: Hero | undefined, bullet: HeroBullet): void {
  if (bullet.hasSwerved || !hasPerk(shooter, 'homing')) {
    return;
  }
  for (const monster of world.run.floor.monsters) {
    const place = world.lagCompensation.placeOf(shooter, monster);
    if (
      distance(bullet, place) <= HOMING.reach &&
      monster.health > 0 &&
      !bullet.passed.includes(monster.id) &&
      isWithinArc(bearing(bullet, place), atan2(bullet.speedY, bullet.speedX), HOMING.arc) &&
      isClear(world.level.air, bullet, place)
    ) {
      turn(bullet, bearing(bullet, place));
      bullet.hasSwerved = true;
      return;
    }
  }
}

export function afterBounce(shooter: Hero | undefined, bullet: HeroBullet): void {
  bullet.hasSwerved = false;
  if (hasPerk(shooter, 'bankShot')) {
    bullet.blow = { ...bullet.blow, damage: round(bullet.blow.damage * BANK_FACTOR) };
  }
}

/** Sends a spent shot back to its shooter, once. False if it ends here. */
export function comesBack(shooter: Hero | undefined, bullet: HeroBullet): boolean {
  if (!shooter || bullet.hasReturned || bullet.isShard || !hasPerk(shooter, 'boomerang')) {
    return false;
  }
  const seconds = distance(bullet, shooter) / hypot(bullet.speedX, bullet.speedY);
  turn(bullet, bearing(bullet, shooter));
  bullet.ticksLeft = max(1, round(seconds * TICKS_PER_SECOND));
  bullet.passed = [];
  bullet.hasReturned = true;
  bullet.hasSwerved = false;
  return true;
}

/** At its first hit a shot throws two shards, which keep its piercing and its bounces. */
export function fork(world: World, shooter: Hero | undefined, bullet: HeroBullet): void {
  if (bullet.isShard || bullet.passed.length > 1 || !hasPerk(shooter, 'fork')) {
    return;
  }
  for (const side of [-1, 1]) {
    const shard: HeroBullet = {
      ...bullet,
      id: newId(world),
      ticksLeft: FORK.ticks,
      blow: { ...bullet.blow, damage: bullet.blow.damage * FORK.share },
      passed: [...bullet.passed],
      isShard: true,
    };
    turn(shard, atan2(bullet.speedY, bullet.speedX) + side * FORK.angle);
    world.run.floor.heroBullets.push(shard);
  }
}

/** True if the shot has spent itself on one of the monsters'. */
export function sweeps(world: World, shooter: Hero | undefined, bullet: Point): boolean {
  if (!hasPerk(shooter, 'sweeper')) {
    return false;
  }
  const met = world.run.floor.monsterBullets.find(
    (other) => other.ticksLeft > 0 && distance(other, bullet) <= SWEEP_REACH,
  );
  if (met) {
    world.lagCompensation.stop(met);
    world.events.push({ type: 'sparked', x: met.x, y: met.y });
  }
  return met !== undefined;
}
