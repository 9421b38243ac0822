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

/** From row to row, on each half. */
export interface Rows {
  readonly far: number;
  readonly near: number;
}

export const EVEN_ROWS: Rows = { far: ROW_STEP, near: ROW_STEP };
/** While the player arranges their own half, it takes room from the other, and is easier to press. */
export const PLANNING_ROWS: Rows = { far: 0.58, near: 2 * ROW_STEP - 0.58 };

export const BENCH_Y = 7.93;
export const BENCH_STEP = STAGE.width / BENCH_SIZE;
export const BENCH_DEPTH = 1.14;

/** The middle of the first column, and the top of the first row. */
const CORNER = { x: 0.75, y: 0.72 };
const GAP_BETWEEN_SIDES = 0.07;

export function centreOfCell(cell: number, { far, near } = EVEN_ROWS): Point {
  const row = rowOf(cell);
  return {
    x: CORNER.x + acrossOf(cell),
    y:
      CORNER.y +
      (row < ROWS ? (row + 0.5) * far : ROWS * far + GAP_BETWEEN_SIDES + (row - ROWS + 0.5) * near),
  };
}

export const ARENA_CENTRE: Point = {
  x: STAGE.width / 2,
  y: CORNER.y + ROWS * ROW_STEP + GAP_BETWEEN_SIDES / 2,
};

export function centreOfSpot(spot: number, rows = EVEN_ROWS): Point {
  if (isOnBoard({ spot })) {
    return centreOfCell(cellOf(hexOf(spot), 0), rows);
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

/** For a stage of this size in pixels. */
export function projectionFor(width: number, height: number): Projection {
  const [across, down] = [width / STAGE.width, height / STAGE.height];
  const pixels = Math.min(1.08 * across, down);
  return { pixels, across: across / pixels, down: down / pixels };
}
