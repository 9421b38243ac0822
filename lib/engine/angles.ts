// The built-in sine and its kin differ in the last bits between JavaScript engines, which would
// let a replay drift. These use only the basic operations, and are right to about 1e-9.
import { abs, PI, round, sqrt } from './math';

export const TURN = 2 * PI;

/** The same direction, from -π to π. */
export function wrapAngle(radians: number): number {
  return radians - TURN * round(radians / TURN);
}

export function sin(radians: number): number {
  const wrapped = wrapAngle(radians);
  const mirror = wrapped < 0 ? -PI : PI;
  const x = abs(wrapped) > PI / 2 ? mirror - wrapped : wrapped;

  // Taylor's series up to x^15, from the inside out.
  let series = 1;
  for (let power = 15; power > 1; power -= 2) {
    series = 1 - (series * x * x) / (power * (power - 1));
  }
  return x * series;
}

export function cos(radians: number): number {
  return sin(radians + PI / 2);
}

export function atan2(y: number, x: number): number {
  if (abs(y) > abs(x)) {
    return (y < 0 ? -PI : PI) / 2 - atan(x / y);
  }
  if (x < 0) {
    return (y < 0 ? -PI : PI) + atan(y / x);
  }
  return x === 0 ? 0 : atan(y / x);
}

/** For slopes from -1 to 1. The angle is halved first, so that the series converges quickly. */
function atan(slope: number): number {
  const x = slope / (1 + sqrt(1 + slope * slope));
  let series = 0;
  for (let power = 21; power > 0; power -= 2) {
    series = 1 / power - series * x * x;
  }
  return 2 * x * series;
}
