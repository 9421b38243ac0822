import { abs, floor } from './math';

/** A field of square tiles. Positions are in tiles, so (2.5, 0.5) is the middle of tile (2, 0). */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Asked only about tiles inside the grid; everything outside blocks. */
  blocks(x: number, y: number): boolean;
}

export const UNREACHABLE = -1;

const NEVER = Infinity;

/**
 * For each tile, at `y * width + x`, the straight steps to the nearest source. Walking downhill
 * from any tile leads there, so one field serves every pursuer.
 */
export function walkingDistances(
  grid: Grid,
  sources: readonly { readonly x: number; readonly y: number }[],
  distances: Int16Array = new Int16Array(grid.width * grid.height),
): Int16Array {
  const { width, height } = grid;
  const queue = sources.map(({ x, y }) => floor(y) * width + floor(x));
  distances.fill(UNREACHABLE);
  for (const tile of queue) {
    distances[tile] = 0;
  }

  function reach(x: number, y: number, steps: number): void {
    const tile = y * width + x;
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    if (isInside && distances[tile] === UNREACHABLE && !grid.blocks(x, y)) {
      distances[tile] = steps;
      queue.push(tile);
    }
  }

  for (const tile of queue) {
    const x = tile % width;
    const y = (tile - x) / width;
    const steps = (distances[tile] ?? 0) + 1;
    reach(x - 1, y, steps);
    reach(x + 1, y, steps);
    reach(x, y - 1, steps);
    reach(x, y + 1, steps);
  }
  return distances;
}

/**
 * How much of the way from one point to another is free, from 0 to 1. Every tile that the line
 * touches is checked, so nothing slips through a corner, however long the step.
 */
export function freeShare(grid: Grid, fromX: number, fromY: number, toX: number, toY: number) {
  const stepX = toX < fromX ? -1 : 1;
  const stepY = toY < fromY ? -1 : 1;
  const sharePerX = 1 / abs(toX - fromX);
  const sharePerY = 1 / abs(toY - fromY);
  let x = floor(fromX);
  let y = floor(fromY);
  let nextX = toX === fromX ? NEVER : (stepX < 0 ? fromX - x : x + 1 - fromX) * sharePerX;
  let nextY = toY === fromY ? NEVER : (stepY < 0 ? fromY - y : y + 1 - fromY) * sharePerY;

  for (let share = 0; share < 1; ) {
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height || grid.blocks(x, y)) {
      return share;
    }
    if (nextX < nextY) {
      share = nextX;
      nextX += sharePerX;
      x += stepX;
    } else {
      share = nextY;
      nextY += sharePerY;
      y += stepY;
    }
  }
  return 1;
}
