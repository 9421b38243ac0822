import { cos, sin } from '@/lib/engine/angles';
import type { Grid } from '@/lib/engine/grid';
import { hypot, max, round } from '@/lib/engine/math';
import { slide } from '../geometry';
import { aimOf, Button, type HeroInput, MOVE_STEPS } from '../input';
import type { Motion } from '../state';
import { TICKS_PER_SECOND, ticks } from '../time';

/** In tiles per second. */
const WALK_SPEED = 5.2;
const ROLL_SPEED = 10;
export const ROLL_TICKS = ticks(0.33);
const ROLL_REST_TICKS = ticks(0.45);
/** The share of the way to the wanted speed that a tick covers. */
const GRIP = 0.35;

/** Factors around 1. */
export interface Legs {
  readonly speed: number;
  readonly agility: number;
}

/** One tick of walking or rolling. It knows nothing of the world but its walls. */
export function stepMotion(motion: Motion, input: HeroInput, legs: Legs, ground: Grid): void {
  const tilt = hypot(input.moveX, input.moveY);
  motion.rolling = max(0, motion.rolling - 1);
  motion.rollWait = max(0, motion.rollWait - 1);

  if (input.buttons & Button.roll && motion.rollWait === 0) {
    motion.rolling = ROLL_TICKS;
    motion.rollWait = ROLL_TICKS + round(ROLL_REST_TICKS / legs.agility);
    motion.speedX = ROLL_SPEED * (tilt > 0 ? input.moveX / tilt : cos(aimOf(input)));
    motion.speedY = ROLL_SPEED * (tilt > 0 ? input.moveY / tilt : sin(aimOf(input)));
  } else if (motion.rolling === 0) {
    const speed = (WALK_SPEED * legs.speed) / max(MOVE_STEPS, tilt);
    motion.speedX += (input.moveX * speed - motion.speedX) * GRIP;
    motion.speedY += (input.moveY * speed - motion.speedY) * GRIP;
  }
  slide(ground, motion, motion.speedX / TICKS_PER_SECOND, motion.speedY / TICKS_PER_SECOND);
}
