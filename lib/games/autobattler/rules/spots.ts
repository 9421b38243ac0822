import { floor, range } from '@/lib/engine/math';

// A spot is where a player's unit stands, as one number: first the board's hexes row by row from
// the front, then the bench.

export const COLUMNS = 7;
export const ROWS = 4;
export const BENCH_SIZE = 9;
export const FIRST_BENCH_SPOT = COLUMNS * ROWS;
export const BOARD_SPOTS = range(FIRST_BENCH_SPOT);
export const BENCH_SPOTS = range(BENCH_SIZE).map((index) => FIRST_BENCH_SPOT + index);

/** `y` is 0 in the front row. */
export interface Hex {
  readonly x: number;
  readonly y: number;
}

export type Place = Hex | { readonly bench: number };

export function isOnBoard({ spot }: { readonly spot: number }): boolean {
  return spot < FIRST_BENCH_SPOT;
}

export function spotOf(place: Place): number {
  return 'bench' in place ? FIRST_BENCH_SPOT + place.bench : place.y * COLUMNS + place.x;
}

export function hexOf(spot: number): Hex {
  return { x: spot % COLUMNS, y: floor(spot / COLUMNS) };
}

export function placeOf(spot: number): Place {
  return isOnBoard({ spot }) ? hexOf(spot) : { bench: spot - FIRST_BENCH_SPOT };
}
