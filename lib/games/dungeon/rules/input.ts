import { TURN } from '@/lib/engine/angles';
import { round } from '@/lib/engine/math';

export const MOVE_STEPS = 16;
export const AIM_STEPS = 1024;

export const Button = { attack: 1, roll: 2, reload: 4, swap: 8, skill: 16 } as const;
export const ALL_BUTTONS = 31;

/** One hero's controls in one tick, as whole numbers. */
export interface HeroInput {
  /** From -MOVE_STEPS to MOVE_STEPS. */
  readonly moveX: number;
  readonly moveY: number;
  /** In AIM_STEPS to the turn, clockwise from east. */
  readonly aim: number;
  /** A sum of `Button`s. */
  readonly buttons: number;
}

export const NO_INPUT: HeroInput = { moveX: 0, moveY: 0, aim: 0, buttons: 0 };

/** From a tilt of at most length 1, and an aim in radians. */
export function quantise(moveX: number, moveY: number, aim: number, buttons: number): HeroInput {
  return {
    // Never -0, which no log can hold.
    moveX: round(moveX * MOVE_STEPS) | 0,
    moveY: round(moveY * MOVE_STEPS) | 0,
    aim: round((aim / TURN) * AIM_STEPS) & (AIM_STEPS - 1),
    buttons,
  };
}

export function aimOf(input: HeroInput): number {
  return (input.aim / AIM_STEPS) * TURN;
}
