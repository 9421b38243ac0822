import { cos, sin } from '@/lib/engine/angles';
import { max } from '@/lib/engine/math';
import { DIFFICULTIES } from '../content/campaign';
import { ENEMIES } from '../content/enemies';
import type { Place } from '../content/types';
import { hurtPlayer } from './combat';
import { openDoor } from './doors';
import { directionTo, distanceBetween, move } from './movement';
import { nextWaypoint, trailToPlayer } from './paths';
import { alert, noticesPlayer, switchTo } from './senses';
import { type Enemy, STEP_SECONDS } from './state';
import type { World } from './world';

const PAIN_SECONDS = 0.22;
const STRIKE_SECONDS = 0.25;
/** In tiles. A blow still lands on a player who has backed off this little. */
const LUNGE = 0.25;
/** So near, in tiles, an enemy leaves the path and comes straight on. */
const CHARGE_DISTANCE = 1.5;
/** Those who shoot come no nearer than this share of their reach. */
const STAND_OFF = 0.45;

export function runEnemies(world: World): void {
  for (const enemy of world.state.enemies) {
    enemy.seconds += STEP_SECONDS;
    enemy.rest = max(0, enemy.rest - STEP_SECONDS);
    act(world, enemy);
  }
}

function act(world: World, enemy: Enemy): void {
  const { activity, seconds } = enemy;
  if (activity === 'idle' && noticesPlayer(world, enemy)) {
    alert(world, enemy);
  } else if (activity === 'chase') {
    chase(world, enemy);
  } else if (activity === 'windUp' && seconds >= ENEMIES[enemy.type].windUp) {
    strike(world, enemy);
  } else if (
    (activity === 'strike' && seconds >= STRIKE_SECONDS) ||
    (activity === 'pain' && seconds >= PAIN_SECONDS)
  ) {
    switchTo(enemy, 'chase');
  }
}

function chase(world: World, enemy: Enemy): void {
  const { player } = world.state;
  const { reach, volley, opensDoors } = ENEMIES[enemy.type];
  const distance = distanceBetween(enemy, player);
  const sees = world.canSee(enemy, player);

  if (sees && distance <= reach && enemy.rest === 0) {
    enemy.direction = directionTo(enemy, player);
    switchTo(enemy, 'windUp');
  } else if (sees && distance <= reach * (volley ? STAND_OFF : 0.9)) {
    enemy.direction = directionTo(enemy, player);
  } else {
    const isCharging = sees && distance < CHARGE_DISTANCE;
    const goal = isCharging
      ? player
      : nextWaypoint(world.map, trailToPlayer(world, opensDoors), enemy);
    if (goal) {
      walk(world, enemy, goal);
    }
  }
}

function walk(world: World, enemy: Enemy, goal: Place): void {
  const { speed, radius, opensDoors } = ENEMIES[enemy.type];
  const door = world.doorAt(goal.x, goal.y);
  if (door && opensDoors) {
    openDoor(world, door);
  }
  const length = speed * DIFFICULTIES[world.state.difficulty].menace * STEP_SECONDS;
  enemy.direction = directionTo(enemy, goal);
  move(world, enemy, radius, cos(enemy.direction) * length, sin(enemy.direction) * length);
}

function strike(world: World, enemy: Enemy): void {
  const { player, missiles, difficulty } = world.state;
  const { x, y, type } = enemy;
  const { reach, volley, rest } = ENEMIES[type];
  const damage = ENEMIES[type].damage * DIFFICULTIES[difficulty].menace;
  switchTo(enemy, 'strike');
  enemy.rest = STRIKE_SECONDS + rest;
  enemy.direction = directionTo(enemy, player);
  world.events.push({ kind: 'attacked', enemy: type, x, y });

  if (volley) {
    for (const angle of volley.angles) {
      missiles.push({ type: volley.missile, x, y, direction: enemy.direction + angle, damage });
    }
  } else if (distanceBetween(enemy, player) <= reach + LUNGE && world.canSee(enemy, player)) {
    hurtPlayer(world, damage, enemy);
  }
}
