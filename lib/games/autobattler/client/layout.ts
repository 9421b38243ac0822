import { acrossOf, cellOf, rowOf } from '../rules/combat/hexes';
import { BENCH_SIZE, FIRST_BENCH_SPOT, hexOf, isOnBoard, ROWS } from '../rules/spots';

// The arena's picture and the buttons on top of it share these measures, in hexes' widths.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const STAGE = { width: 8.2, height: 8.2 };
/** Less than a regular hex's, as the floor is seen at an angle. */
export const ROW_STEP = 0.77;
export const TOKEN_SIZE = 1.14;
export const BENCH_Y = 7.66;
export const BENCH_STEP = 0.87;

const FIRST_HEX = { x: 0.85, y: 0.88 };
const GAP_BETWEEN_SIDES = 0.07;

export function centreOfCell(cell: number): Point {
  const row = rowOf(cell);
  return {
    x: FIRST_HEX.x + acrossOf(cell),
    y: FIRST_HEX.y + row * ROW_STEP + (row < ROWS ? 0 : GAP_BETWEEN_SIDES),
  };
}

export const ARENA_CENTRE: Point = {
  x: STAGE.width / 2,
  y: FIRST_HEX.y + (ROWS - 0.5) * ROW_STEP + GAP_BETWEEN_SIDES / 2,
};

export function centreOfSpot(spot: number): Point {
  if (isOnBoard({ spot })) {
    return centreOfCell(cellOf(hexOf(spot), 0));
  }
  return {
    x: STAGE.width / 2 + (spot - FIRST_BENCH_SPOT - (BENCH_SIZE - 1) / 2) * BENCH_STEP,
    y: BENCH_Y,
  };
}
