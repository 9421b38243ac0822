import { cos, sin, wrapAngle } from '@/lib/engine/angles';
import { abs, clamp, max } from '@/lib/engine/math';
import { DIFFICULTIES } from '../content/campaign';
import { ENEMIES } from '../content/enemies';
import { Tile } from '../content/types';
import { attackOf, charge, STRIKE_SECONDS, strike, targetOf, windUp } from './attacks';
import { openDoor } from './doors';
import { directionTo, distanceBetween, move } from './movement';
import { nextWaypoint, trailToPlayer } from './paths';
import { alert, noticesPlayer, switchTo } from './senses';
import { type Enemy, STEP_SECONDS } from './state';
import { tileAt } from './tiles';
import type { World } from './world';

/** In seconds, after which the chase goes on. */
export const DURATIONS: Partial<Record<Enemy['activity'], number>> = {
  strike: STRIKE_SECONDS,
  pain: 0.22,
  rising: 0.9,
  dazed: 1.6,
  raging: 1.6,
};
/** So near, in tiles, an enemy leaves the path and comes straight on. */
const STRAIGHT_ON = 1.5;
/** In radians per second: slower than a player who circles at arm's length. */
const SHIELD_TURN = 1.3;
/** The share of its speed that a thrown body keeps in each step, and the speed at which it stops. */
const SLIDE = { keeps: 0.88, least: 0.2 };

export function runEnemies(world: World): void {
  for (const enemy of world.state.enemies) {
    enemy.seconds += STEP_SECONDS;
    enemy.rest = max(0, enemy.rest - STEP_SECONDS);
    slide(world, enemy);
    act(world, enemy);
  }
}

function slide(world: World, enemy: Enemy): void {
  const { pushX, pushY } = enemy;
  if (pushX !== 0 || pushY !== 0) {
    move(world, enemy, ENEMIES[enemy.type].radius, pushX * STEP_SECONDS, pushY * STEP_SECONDS);
    const slides = abs(pushX) + abs(pushY) > SLIDE.least;
    enemy.pushX = slides ? pushX * SLIDE.keeps : 0;
    enemy.pushY = slides ? pushY * SLIDE.keeps : 0;
  }
}

function act(world: World, enemy: Enemy): void {
  const { activity, seconds } = enemy;
  if (activity === 'idle' && noticesPlayer(world, enemy)) {
    alert(world, enemy);
  } else if (activity === 'chase') {
    chase(world, enemy);
  } else if (activity === 'charge') {
    charge(world, enemy);
  } else if (activity === 'windUp' && seconds >= attackOf(enemy).windUp) {
    strike(world, enemy);
  } else if (seconds >= (DURATIONS[activity] ?? Number.POSITIVE_INFINITY)) {
    switchTo(enemy, 'chase');
  }
}

function chase(world: World, enemy: Enemy): void {
  const { standOff, cannotOpenDoors, flees, hasShield } = ENEMIES[enemy.type];
  const target = targetOf(world, enemy);
  const sees = world.canSee(enemy, target);
  const isQuarrel = target !== world.state.player;
  if (!(sees && isQuarrel)) {
    enemy.foe = null;
  }
  const distance = distanceBetween(enemy, target);
  const toTarget = directionTo(enemy, target);
  const isFacing = !hasShield || cos(toTarget - enemy.direction) > 0.9;

  if (sees && isFacing && enemy.rest === 0 && windUp(world, enemy, target)) {
    return;
  }
  if (sees && distance <= standOff) {
    face(enemy, toTarget);
    flees && stride(world, enemy, toTarget, -1);
    return;
  }
  const goal =
    sees && (isQuarrel || distance < STRAIGHT_ON)
      ? target
      : nextWaypoint(world.map, trailToPlayer(world, !cannotOpenDoors), enemy);
  if (goal) {
    const door = world.doorAt(goal.x, goal.y);
    if (door && !cannotOpenDoors && tileAt(world.map, door.x, door.y) === Tile.DOOR) {
      openDoor(world, door);
    }
    face(enemy, hasShield && sees ? toTarget : directionTo(enemy, goal));
    stride(world, enemy, directionTo(enemy, goal), 1);
  }
}

function face(enemy: Enemy, direction: number): void {
  const most = SHIELD_TURN * STEP_SECONDS;
  enemy.direction = ENEMIES[enemy.type].hasShield
    ? wrapAngle(enemy.direction + clamp(wrapAngle(direction - enemy.direction), -most, most))
    : direction;
}

function stride(world: World, enemy: Enemy, direction: number, way: 1 | -1): void {
  const { speed, radius } = ENEMIES[enemy.type];
  const length = way * speed * DIFFICULTIES[world.state.difficulty].menace * STEP_SECONDS;
  move(world, enemy, radius, cos(direction) * length, sin(direction) * length);
}
