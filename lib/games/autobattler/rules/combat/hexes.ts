import { abs, floor, max, range } from '@/lib/engine/math';
import { COLUMNS, type Hex, ROWS } from '../spots';

// The arena is both boards, as cells numbered row by row from the far edge. Odd rows are shifted
// half a hex to the right.

export type Side = 0 | 1;

export const CELL_COUNT = COLUMNS * ROWS * 2;
export const CELLS = range(CELL_COUNT);

/** Side 1's board is turned half round, to face side 0's. */
export function cellOf({ x, y }: Hex, side: Side): number {
  const cell = (ROWS + y) * COLUMNS + x;
  return side === 0 ? cell : CELL_COUNT - 1 - cell;
}

export function rowOf(cell: number): number {
  return floor(cell / COLUMNS);
}

/** From the left edge, in hexes' widths. */
export function acrossOf(cell: number): number {
  return (cell % COLUMNS) + (rowOf(cell) % 2) / 2;
}

const DISTANCES = Uint8Array.from(
  CELLS.flatMap((from) =>
    CELLS.map((to) => {
      const rows = abs(rowOf(from) - rowOf(to));
      return rows + max(0, abs(acrossOf(from) - acrossOf(to)) - rows / 2);
    }),
  ),
);

export function distance(from: number, to: number): number {
  return DISTANCES[from * CELL_COUNT + to] ?? 0;
}

const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => distance(cell, other) === 1));
const NEIGHBOURS_TURNED = NEIGHBOURS.map((cells) => cells.toReversed());

/** Forwards first as seen from that side, so that neither side's paths are favoured. */
export function neighboursOf(cell: number, side: Side): readonly number[] {
  return (side === 0 ? NEIGHBOURS : NEIGHBOURS_TURNED)[cell] ?? [];
}

/** The squared height of a row, in hexes' widths. */
const ROW_HEIGHT_SQUARED = 0.75;
/** In hexes' widths, a little over half so that a ray along an edge takes both hexes. */
const RAY_RADIUS = 0.55;

/** Whether `cell` lies on the ray that starts at `from` and passes through `through`. */
export function isOnRay(from: number, through: number, cell: number): boolean {
  const rayAcross = acrossOf(through) - acrossOf(from);
  const rayRows = rowOf(through) - rowOf(from);
  const across = acrossOf(cell) - acrossOf(from);
  const rows = rowOf(cell) - rowOf(from);
  const isAhead = rayAcross * across + rayRows * rows * ROW_HEIGHT_SQUARED > 0;
  const cross = rayAcross * rows - rayRows * across;
  const lengthSquared = rayAcross * rayAcross + rayRows * rayRows * ROW_HEIGHT_SQUARED;
  return isAhead && cross * cross * ROW_HEIGHT_SQUARED <= RAY_RADIUS * RAY_RADIUS * lengthSquared;
}
