import { TURN } from '@/lib/engine/angles';
import { clamp, round } from '@/lib/engine/math';
import type { Command as Input } from '@/lib/engine/simulation';
import { WEAPON_ORDER } from '../content/weapons';
import type { Command } from './state';

/** A `Command` in whole numbers, as the controls give it and a run records it. */
export type { Input };

/** A stick at full tilt. Two keys at once come to 12 and 12, which is as fast to within 0.2%. */
export const FULL_TILT = 17;
const UNITS_PER_TURN = 4096;
/** In radians: about one pixel of the largest picture. */
export const TURN_UNIT = TURN / UNITS_PER_TURN;
const FIRES = 1;
const USES = 2;

/** Forward, right, turn, the buttons' bits, and the number key of a weapon or 0. */
export const INPUT_RANGES = [
  [-FULL_TILT, FULL_TILT],
  [-FULL_TILT, FULL_TILT],
  [-UNITS_PER_TURN / 2, UNITS_PER_TURN / 2],
  [0, FIRES | USES],
  [0, WEAPON_ORDER.length],
] as const;

/** The nearest input within `INPUT_RANGES`. */
export function inputOf({ forward, right, turn, fires, uses, weapon }: Command): Input {
  // `| 0` turns -0 into 0, as packing does.
  const whole = (value: number, limit: number) => clamp(round(value), -limit, limit) | 0;
  return [
    whole(forward * FULL_TILT, FULL_TILT),
    whole(right * FULL_TILT, FULL_TILT),
    whole(turn / TURN_UNIT, UNITS_PER_TURN / 2),
    (fires ? FIRES : 0) | (uses ? USES : 0),
    weapon ? WEAPON_ORDER.indexOf(weapon) + 1 : 0,
  ];
}

export function commandOf([
  forward = 0,
  right = 0,
  turn = 0,
  buttons = 0,
  key = 0,
]: Input): Command {
  return {
    forward: forward / FULL_TILT,
    right: right / FULL_TILT,
    turn: turn * TURN_UNIT,
    fires: (buttons & FIRES) !== 0,
    uses: (buttons & USES) !== 0,
    weapon: key > 0 ? WEAPON_ORDER[key - 1] : undefined,
  };
}

export const NO_INPUT: Input = INPUT_RANGES.map(() => 0);
