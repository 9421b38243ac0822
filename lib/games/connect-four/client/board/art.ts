import { bake, type Pen } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import type { Size, Tag } from '../../rules/board';
import { DISC_RADIUS, FRAME, HOLE_RADIUS, SPACE } from './layout';
import { BOARD_COLOURS, DISC_COLOURS, EMBLEMS } from './palette';

/** The board's pictures at one cell size. Discs are drawn between `back` and `face`. */
export interface Art {
  readonly back: HTMLCanvasElement;
  readonly face: HTMLCanvasElement;
  readonly discs: Readonly<Record<Tag, HTMLCanvasElement>>;
  /** Pixels from the corner of `back` and `face` to the grid's. */
  readonly inset: { readonly x: number; readonly y: number };
}

/** How much of the board's top the viewer sees, in cells. */
const TOP_DEPTH = 0.17;

export function bakeArt(size: Size, cell: number): Art {
  const inset = { x: Math.ceil(SPACE.side * cell), y: cell };
  const layer = (paint: (pen: Pen, size: Size) => void) =>
    bake(size.x * cell + 2 * inset.x, (size.y + SPACE.below) * cell + inset.y, (pen) => {
      pen.setTransform(cell, 0, 0, cell, inset.x, inset.y);
      paint(pen, size);
    });
  const disc = (tag: Tag) =>
    bake(cell, cell, (pen) => {
      pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
      paintDisc(pen, tag);
    });

  return {
    back: layer(paintBack),
    face: layer(paintFace),
    discs: { 1: disc(1), 2: disc(2) },
    inset,
  };
}

function paintBack(pen: Pen, { x, y }: Size): void {
  paintFloorShadow(pen, x, y + SPACE.below - 0.17);

  // The top of the board, seen a little from above, with a slot for each column.
  const top = -FRAME - TOP_DEPTH;
  box(
    pen,
    -FRAME + 0.04,
    top,
    x + 2 * FRAME - 0.08,
    1,
    0.26,
    vertical(pen, top, -FRAME, BOARD_COLOURS.dark, BOARD_COLOURS.light),
  );
  for (const column of range(x)) {
    box(pen, column + 0.07, top + 0.055, 0.86, 0.3, 0.05, BOARD_COLOURS.inside);
  }
  box(pen, 0, 0, x, y, 0, vertical(pen, 0, y, BOARD_COLOURS.inside, BOARD_COLOURS.insideLit));
}

function paintFloorShadow(pen: Pen, width: number, floor: number): void {
  pen.save();
  pen.translate(width / 2, floor);
  pen.scale(width / 2 + SPACE.side, 0.17);
  const shadow = pen.createRadialGradient(0, 0, 0.55, 0, 0, 1);
  shadow.addColorStop(0, '#000a');
  shadow.addColorStop(1, '#0000');
  circle(pen, 0, 0, 1, shadow);
  pen.restore();
}

function paintFace(pen: Pen, size: Size): void {
  const { x, y } = size;
  const [width, height] = [x + 2 * FRAME, y + 2 * FRAME];
  const { highlight, light, base, dark, edge } = BOARD_COLOURS;

  box(pen, -FRAME, -FRAME, width, height + 0.1, 0.3, edge);
  box(pen, -FRAME, -FRAME, width, height, 0.3, vertical(pen, -FRAME, 1, highlight, base));
  box(
    pen,
    -FRAME + 0.03,
    -FRAME + 0.035,
    width - 0.06,
    height - 0.035,
    0.28,
    vertical(pen, 0, y, light, dark),
  );

  const sheen = pen.createLinearGradient(0, 0, x, y * 0.7);
  sheen.addColorStop(0, '#ffffff22');
  sheen.addColorStop(0.42, '#ffffff06');
  sheen.addColorStop(0.425, '#ffffff00');
  sheen.addColorStop(1, '#00001e26');
  box(pen, -FRAME, -FRAME, width, height, 0.3, sheen);

  for (const row of range(y)) {
    for (const column of range(x)) {
      paintHole(pen, column + 0.5, row + 0.5);
    }
  }
  paintFoot(pen, -SPACE.side + 0.04, y);
  paintFoot(pen, x + SPACE.side - 1.04, y);
}

function paintHole(pen: Pen, x: number, y: number): void {
  const bevel = vertical(pen, y - 0.45, y + 0.45, BOARD_COLOURS.edge, BOARD_COLOURS.highlight);
  circle(pen, x, y, HOLE_RADIUS + 0.04, bevel);

  pen.globalCompositeOperation = 'destination-out';
  circle(pen, x, y, HOLE_RADIUS, '#000');
  pen.globalCompositeOperation = 'source-over';

  // The face's own shadow, which falls on whatever lies behind the hole.
  const shadow = pen.createRadialGradient(
    x,
    y + 0.06,
    HOLE_RADIUS * 0.86,
    x,
    y + 0.06,
    HOLE_RADIUS * 1.16,
  );
  shadow.addColorStop(0, '#04061800');
  shadow.addColorStop(1, '#040618b0');
  circle(pen, x, y, HOLE_RADIUS + 0.004, shadow);
}

function paintFoot(pen: Pen, left: number, bottom: number): void {
  const top = bottom + 0.12;
  box(pen, left, top + 0.08, 1, 0.38, 0.14, BOARD_COLOURS.edge);
  box(pen, left, top, 1, 0.36, 0.14, BOARD_COLOURS.highlight);
  box(
    pen,
    left,
    top + 0.03,
    1,
    0.33,
    0.14,
    vertical(pen, top, top + 0.36, BOARD_COLOURS.light, BOARD_COLOURS.dark),
  );
}

function paintDisc(pen: Pen, tag: Tag): void {
  const { light, base, dark, edge } = DISC_COLOURS[tag];
  const radius = DISC_RADIUS;

  circle(pen, 0, 0, radius, edge);
  circle(pen, 0, -0.012, radius - 0.016, vertical(pen, -radius, radius, light, base, dark));
  // The raised rim: shaded inside at the top, lit inside at the bottom.
  circle(pen, 0, 0, radius * 0.74, vertical(pen, -radius * 0.74, radius * 0.74, edge, dark, light));
  circle(
    pen,
    0,
    0.004,
    radius * 0.67,
    vertical(pen, -radius * 0.67, radius * 0.67, dark, base, base),
  );

  const emblem = new Path2D(EMBLEMS[tag]);
  pen.scale(radius / 56, radius / 56);
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  for (const [lower, paint] of [
    [3, edge],
    [-3, vertical(pen, -26, 26, '#fffdf5', light)],
  ] as const) {
    pen.translate(0, lower);
    pen.fillStyle = paint;
    pen.strokeStyle = paint;
    pen.fill(emblem);
    pen.stroke(emblem);
  }
}

type Paint = string | CanvasGradient;

function vertical(pen: Pen, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

function box(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  paint: Paint,
) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = paint;
  pen.fill();
}

function circle(pen: Pen, x: number, y: number, radius: number, paint: Paint): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = paint;
  pen.fill();
}
