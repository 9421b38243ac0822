import { atan2, cos, sin } from '@/lib/engine/angles';
import { clamp, floor, hypot, sqrt } from '@/lib/engine/math';
import { ENEMIES } from '../content/enemies';
import type { Place } from '../content/types';
import { type Body, isPresent } from './state';
import type { World } from './world';

/** In tiles. */
export const PLAYER_RADIUS = 0.25;
/** Lets a body that was pushed exactly to an edge count as clear of it. */
const TOLERANCE = 0.002;
/** The cosine within which the player, walking squarely into something round, stops. */
const HEAD_ON = 0.985;

export function distanceBetween(a: Place, b: Place): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return sqrt(x * x + y * y);
}

export function directionTo(from: Place, to: Place): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function placeFrom({ x, y }: Place, direction: number, distance: number): Place {
  return { x: x + cos(direction) * distance, y: y + sin(direction) * distance };
}

/** Whether a circle touches no wall, closed door or prop. */
export function isFree(world: World, place: Place, radius: number): boolean {
  const probe = { x: place.x, y: place.y, direction: 0 };
  pushOutOfScenery(world, probe, radius);
  return !world.blocks(place.x, place.y) && distanceBetween(probe, place) < TOLERANCE;
}

/** Moves by less than the radius, sliding along walls, props and other bodies. */
export function move(world: World, body: Body, radius: number, byX: number, byY: number): void {
  const { player, enemies } = world.state;
  const { x, y } = body;
  if (body === player && isStoppedByProp(world, byX, byY)) {
    return;
  }
  body.x += byX;
  body.y += byY;
  for (const enemy of enemies) {
    if (enemy !== body && isPresent(enemy)) {
      // Enemies may overlap each other by half, or two of them would jam a doorway.
      const share = body === player ? 1 : 0.6;
      pushOutOf(body, enemy.x, enemy.y, share * (radius + ENEMIES[enemy.type].radius));
    }
  }
  if (body !== player) {
    pushOutOf(body, player.x, player.y, radius + PLAYER_RADIUS);
  }
  pushOutOfScenery(world, body, radius);
  // In a gap that is too narrow, one side pushes the body into the other.
  if (!isFree(world, body, radius)) {
    body.x = x;
    body.y = y;
  }
}

function isStoppedByProp(world: World, byX: number, byY: number): boolean {
  const { player } = world.state;
  const length = hypot(byX, byY);
  return world.obstaclesNear(player).some((prop) => {
    const distance = distanceBetween(player, prop);
    const approach = (prop.x - player.x) * byX + (prop.y - player.y) * byY;
    return (
      distance - length < prop.radius + PLAYER_RADIUS && approach > HEAD_ON * distance * length
    );
  });
}

function pushOutOfScenery(world: World, body: Body, radius: number): void {
  for (const prop of world.obstaclesNear(body)) {
    pushOutOf(body, prop.x, prop.y, radius + prop.radius);
  }
  for (let y = floor(body.y - radius); y <= body.y + radius; y++) {
    for (let x = floor(body.x - radius); x <= body.x + radius; x++) {
      if (world.blocks(x, y)) {
        pushOutOf(body, clamp(body.x, x, x + 1), clamp(body.y, y, y + 1), radius);
      }
    }
  }
}

function pushOutOf(body: Body, x: number, y: number, clearance: number): void {
  const awayX = body.x - x;
  const awayY = body.y - y;
  if (awayX < clearance && awayX > -clearance && awayY < clearance && awayY > -clearance) {
    const distance = hypot(awayX, awayY);
    if (distance > 0 && distance < clearance) {
      body.x = x + (awayX / distance) * clearance;
      body.y = y + (awayY / distance) * clearance;
    }
  }
}
