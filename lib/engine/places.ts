/** The item's place from 1. Ties share the better place, and the next is skipped: 1, 1, 3. */
export function placeAmong<T>(all: readonly T[], item: T, compare: (a: T, b: T) => number): number {
  return 1 + all.filter((other) => compare(other, item) < 0).length;
}
