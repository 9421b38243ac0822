import type { Size } from '../../rules/board';

// The board's parts, in cells. The grid's top left corner is the origin.
export const FRAME = 0.2;
export const HOLE_RADIUS = 0.395;
export const DISC_RADIUS = 0.44;
/** The row in which the next disc hovers. */
export const HOVER_ROW = -1.42;
export const SPACE = { side: 0.42, above: 1.5, below: 0.72 } as const;

/** Keeps a small board from turning into a wall of giant discs. In CSS pixels. */
const MAX_CELL = 132;

/** Where the grid lies on the canvas, in device pixels. */
export interface Layout {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly density: number;
}

export function layOut(size: Size, width: number, height: number, density: number): Layout {
  const across = size.x + 2 * SPACE.side;
  const down = size.y + SPACE.above + SPACE.below;
  // Whole pixels, so that every hole is equally sharp.
  const cell = Math.max(2, Math.floor(Math.min(width / across, height / down, MAX_CELL * density)));
  return {
    cell,
    left: Math.round((width - size.x * cell) / 2),
    top: Math.round((height - down * cell) / 2 + SPACE.above * cell),
    density,
  };
}

/** The column at a point in CSS pixels, or null beside the board, where a slide is called off. */
export function columnAt(
  size: Size,
  { cell, left, top, density }: Layout,
  point: { x: number; y: number },
) {
  const x = (point.x * density - left) / cell;
  const y = (point.y * density - top) / cell;
  const isOnBoard =
    x > -SPACE.side && x < size.x + SPACE.side && y > -SPACE.above && y < size.y + SPACE.below;
  return isOnBoard ? Math.min(size.x - 1, Math.max(0, Math.floor(x))) : null;
}
