import { cos, sin, TURN } from '@/lib/engine/angles';
import { freeShare, UNREACHABLE, walkingDistances } from '@/lib/engine/grid';
import { range } from '@/lib/engine/math';
import { WeaponType } from '../content/types';
import { directionTo, distanceBetween } from './movement';
import type { Enemy } from './state';
import { indexAt } from './tiles';
import type { World } from './world';

/** In tiles. Sound goes around corners, but not through closed doors. */
const SIGHT = 11;
const EARSHOT = 12;
/** So near, an enemy notices the player behind its back too. With the knife, one creeps. */
const FOOTSTEPS = { usual: 3, knife: 1 };
/** The cosine of half an enemy's field of view. */
const FIELD_OF_VIEW = -0.3;

const SURVEY_RAYS = 160;
const SURVEY_RANGE = 14;
const SURVEY_ENDS = range(SURVEY_RAYS).map((ray) => {
  const direction = (TURN * ray) / SURVEY_RAYS;
  return { x: cos(direction) * SURVEY_RANGE, y: sin(direction) * SURVEY_RANGE };
});

export function switchTo(enemy: Enemy, activity: Enemy['activity']): void {
  enemy.activity = activity;
  enemy.seconds = 0;
}

export function alert(world: World, enemy: Enemy): void {
  if (enemy.activity === 'idle') {
    switchTo(enemy, 'chase');
    // A group does not open fire as one.
    enemy.rest = world.random.between(0.2, 0.9);
    world.events.push({ kind: 'alerted', enemy: enemy.type, x: enemy.x, y: enemy.y });
  }
}

export function noticesPlayer(world: World, enemy: Enemy): boolean {
  const { player } = world.state;
  const distance = distanceBetween(enemy, player);
  return (
    distance < SIGHT &&
    world.canSee(enemy, player) &&
    (distance < FOOTSTEPS[player.weapon === WeaponType.KNIFE ? 'knife' : 'usual'] ||
      cos(directionTo(enemy, player) - enemy.direction) > FIELD_OF_VIEW)
  );
}

export function makeNoise(world: World): void {
  const { player, enemies } = world.state;
  // Steps count whole tiles, which may be up to two fewer than the straight line.
  const listeners = enemies.filter(
    (enemy) => enemy.activity === 'idle' && distanceBetween(enemy, player) < EARSHOT + 2,
  );
  if (listeners.length === 0) {
    return;
  }
  const distances = walkingDistances(world, [player]);
  for (const enemy of listeners) {
    const steps = distances[indexAt(world.map, enemy.x, enemy.y)] ?? UNREACHABLE;
    if (steps !== UNREACHABLE && steps <= EARSHOT) {
      alert(world, enemy);
    }
  }
}

/** Marks all that can be seen from the player's position as explored. */
export function survey(world: World): void {
  const { player, explored } = world.state;
  const marking = {
    width: world.width,
    height: world.height,
    blocks(x: number, y: number) {
      explored[y * world.width + x] = 1;
      return world.blocks(x, y);
    },
  };
  for (const { x, y } of SURVEY_ENDS) {
    freeShare(marking, player.x, player.y, player.x + x, player.y + y);
  }
}
