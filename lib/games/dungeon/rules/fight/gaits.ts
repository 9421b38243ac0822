import { sin } from '@/lib/engine/angles';
import { hypot } from '@/lib/engine/math';
import { type Gait, MONSTERS } from '../../content/monsters';
import { distance, isClear, slide } from '../geometry';
import type { Hero, Monster } from '../state';
import { TICKS_PER_SECOND } from '../time';
import type { World } from '../world';
import { paceOf } from './elites';

const CHILLED_SPEED = 0.5;
/** The share of a knockback's speed that is left after a tick. */
const PUSH_KEPT = 0.85;
/** How hard overlapping monsters shove each other, in tiles per tick. */
const ELBOW = 0.03;
/** In a throng only this many shove, so that its cost grows no faster than its size. */
const MOST_ELBOWS = 12;
export const HOP_TICKS = 48;

/** Towards the target and sideways, as shares of the speed, with the way clear and `gap` to go. */
const GAITS: Readonly<Record<Gait, (gap: number, clock: number) => readonly [number, number]>> = {
  chase: (gap) => [gap > 0.5 ? 1 : 0, 0],
  keepAway: (gap, clock) => [Number(gap > 5.5) - Number(gap < 3.5), 0.5 * sin(clock / 50)],
  circle: (gap, clock) => [
    0.7 * (Number(gap > 3.8) - Number(gap < 2.5)),
    clock % 400 < 200 ? 0.8 : -0.8,
  ],
  flutter: (gap, clock) => [gap > 2 ? 0.7 : -0.4, 0.8 * sin(clock / 11)],
  hop: (gap, clock) => [gap > 0.5 && clock % HOP_TICKS < HOP_TICKS / 2 ? 2 : 0, 0],
  rooted: () => [0, 0],
};

/** Each monster keeps its own time, so that a pack does not move as one. */
export function clockOf(monster: Monster, tick: number): number {
  return tick + monster.id * 37;
}

export function walk(world: World, monster: Monster, target: Hero): void {
  const { level, run, trails } = world;
  const { gait, speed, radius } = MONSTERS[monster.type];
  const step =
    (speed *
      paceOf(monster) *
      world.scaling.speed *
      (monster.slowUntil > run.tick ? CHILLED_SPEED : 1)) /
    TICKS_PER_SECOND;

  if (isClear(level.ground, monster, target)) {
    const gap = distance(monster, target) || 1;
    const [forward, sideways] = GAITS[gait](gap - radius, clockOf(monster, run.tick));
    const towardsX = ((target.x - monster.x) / gap) * step;
    const towardsY = ((target.y - monster.y) / gap) * step;
    const isFree = slide(
      level.ground,
      monster,
      towardsX * forward - towardsY * sideways,
      towardsY * forward + towardsX * sideways,
    );
    // A line can be clear where a body catches on a corner; the trail then leads round it.
    if (isFree || forward <= 0) {
      return;
    }
  }
  const next = trails.nextFrom(monster);
  const share = step / (distance(monster, next) || 1);
  slide(level.ground, monster, (next.x - monster.x) * share, (next.y - monster.y) * share);
}

/** Knockback, and the shoving that keeps a pack from merging into one sprite. */
export function drift({ level, crowd }: World, monster: Monster): void {
  const { radius, speed } = MONSTERS[monster.type];
  if (speed === 0) {
    return;
  }
  let byX = monster.pushX / TICKS_PER_SECOND;
  let byY = monster.pushY / TICKS_PER_SECOND;
  monster.pushX *= PUSH_KEPT;
  monster.pushY *= PUSH_KEPT;
  for (const other of crowd.near(monster, MOST_ELBOWS)) {
    const gap = distance(monster, other);
    if (gap < 2 * radius && other !== monster) {
      byX +=
        gap > 0 ? ((monster.x - other.x) / gap) * ELBOW : ELBOW * (monster.id > other.id ? 1 : -1);
      byY += gap > 0 ? ((monster.y - other.y) / gap) * ELBOW : 0;
    }
  }
  // Half a tile at most, so that no blow drives a monster through a wall.
  const length = hypot(byX, byY);
  const share = length > 0.5 ? 0.5 / length : 1;
  slide(level.ground, monster, byX * share, byY * share);
}
