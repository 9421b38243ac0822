// Rules take their maths from here. Reading the global `Math` is about 200 times slower inside
// the local edge sandbox, and only functions that agree between JavaScript engines are offered.
export const { abs, floor, imul, max, min, sqrt } = Math;

export function clamp(value: number, lowest: number, highest: number): number {
  return min(highest, max(lowest, value));
}

/** The numbers from 0 up to, but not including, `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
