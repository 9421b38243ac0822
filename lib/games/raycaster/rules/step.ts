import { atan2, cos, sin, wrapAngle } from '@/lib/engine/angles';
import { hypot, max } from '@/lib/engine/math';
import { WEAPONS } from '../content/weapons';
import { isExitOpen, runSetPiece } from './aims';
import { burnFuses } from './blasts';
import { drawWeapon, pullTrigger, releaseTrigger } from './combat';
import { nudgeDoor, operate, slideDoors } from './doors';
import { runEnemies } from './enemies';
import { eruptMarks, springTraps } from './hazards';
import { collectItems } from './items';
import { flyMissiles } from './missiles';
import { move, PLAYER_RADIUS } from './movement';
import { survey } from './senses';
import { type Command, STEP_SECONDS } from './state';
import type { World } from './world';

/** In tiles per second. */
export const WALKING_SPEED = 3.4;
const STEPS_PER_SURVEY = 12;

/** Advances the world by one step, and leaves what happened in its `events`. */
export function step(world: World, command: Command): void {
  const { state } = world;
  world.events.length = 0;
  if (state.outcome !== 'playing') {
    return;
  }
  const wasOpen = isExitOpen(world);
  walk(world, command);
  collectItems(world);
  handleWeapon(world, command);
  if (command.uses) {
    operate(world);
  }
  slideDoors(world);
  if (state.outcome === 'playing') {
    runEnemies(world);
    flyMissiles(world);
    burnFuses(world);
    eruptMarks(world);
    springTraps(world);
    runSetPiece(world);
  }
  if (state.steps++ % STEPS_PER_SURVEY === 0) {
    survey(world);
  }
  if (!wasOpen && isExitOpen(world)) {
    world.events.push({ kind: 'cleared', x: state.player.x, y: state.player.y });
  }
}

function walk(world: World, { forward, right, turn }: Command): void {
  const { player } = world.state;
  player.direction = wrapAngle(player.direction + turn);
  if (forward !== 0 || right !== 0) {
    nudgeDoor(world, player.direction + atan2(right, forward));
    const speed = WALKING_SPEED * WEAPONS[player.weapon].pace;
    const length = (speed * STEP_SECONDS) / max(1, hypot(forward, right));
    const [aheadX, aheadY] = [cos(player.direction) * length, sin(player.direction) * length];
    move(
      world,
      player,
      PLAYER_RADIUS,
      aheadX * forward - aheadY * right,
      aheadY * forward + aheadX * right,
    );
  }
}

function handleWeapon(world: World, { weapon, fires }: Command): void {
  const { player } = world.state;
  player.cooldown = player.cooldown > 0 ? player.cooldown - 1 : 0;
  if (weapon) {
    drawWeapon(world, weapon);
  }
  if (fires) {
    pullTrigger(world);
  } else {
    releaseTrigger(world);
  }
}
