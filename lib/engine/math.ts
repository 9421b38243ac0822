// Rules take their maths from here. Reading the global `Math` is about 200 times slower inside
// the local edge sandbox, and only functions that agree between JavaScript engines are offered.
export const { abs, ceil, clz32, floor, imul, max, min, PI, round, sign, sqrt } = Math;

export function clamp(value: number, lowest: number, highest: number): number {
  return min(highest, max(lowest, value));
}

/** `from` at share 0, `to` at share 1. */
export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function hypot(x: number, y: number): number {
  return sqrt(x * x + y * y);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The numbers from 0 up to, but not including, `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) {
    numbers.push(index);
  }
  return numbers;
}
