import { acrossOf, cellOf, rowOf } from '../rules/combat/hexes';
import { BENCH_SIZE, FIRST_BENCH_SPOT, hexOf, isOnBoard, ROWS } from '../rules/spots';

// The arena's picture and the buttons on top of it share these measures, in hexes' widths. The
// stage is stretched or squeezed in height to fill its room, as if seen more or less from above.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const STAGE = { width: 8, height: 8.5 };
/** Less than a regular hex's, as the floor is seen at an angle. */
export const ROW_STEP = 0.77;
export const BENCH_Y = 7.93;
export const BENCH_STEP = STAGE.width / BENCH_SIZE;
export const BENCH_DEPTH = 1.14;

const FIRST_HEX = { x: 0.75, y: 1.1 };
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

/** Figures are never stretched, so a fight is drawn in a unit of its own: a figure's width. */
export interface Projection {
  readonly pixels: number;
  /** Figures' widths for each of the stage's units. */
  readonly across: number;
  readonly down: number;
}

/** For a stage of this size in pixels. `--figure` in the arena's style sheet is the same measure. */
export function projectionFor(width: number, height: number): Projection {
  const [across, down] = [width / STAGE.width, height / STAGE.height];
  const pixels = Math.min(1.08 * across, down);
  return { pixels, across: across / pixels, down: down / pixels };
}
