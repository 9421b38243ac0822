import type { Pen } from '@/lib/canvas/surface';
import { TURN } from '@/lib/engine/angles';
import { range } from '@/lib/engine/math';

export type Point = readonly [x: number, y: number];
export type Paint = string | CanvasGradient;

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) {
    path.lineTo(x, y);
  }
  path.closePath();
  return path;
}

/** `share` is how much of each edge goes into the curve at either end, up to a half. */
export function roundedPolygon(points: readonly Point[], share: number): Path2D {
  const path = new Path2D();
  points.forEach((corner, index) => {
    path.lineTo(...between(corner, around(points, index - 1), share));
    path.quadraticCurveTo(...corner, ...between(corner, around(points, index + 1), share));
  });
  path.closePath();
  return path;
}

export function around(points: readonly Point[], index: number): Point {
  return points.at(index % points.length) as Point;
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** Points round the origin, the first straight up; the radii take turns. */
export function ring(count: number, radii: readonly number[], turned = 0): Point[] {
  return range(count).map((index) => {
    const angle = ((index + turned) / count) * TURN;
    const radius = radii[index % radii.length] ?? 0;
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, tilt = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, tilt, 0, TURN);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** A square round the origin. */
export function tile(side: number, radius: number): Path2D {
  return box(-side / 2, -side / 2, side, side, radius);
}

export function fill(pen: Pen, path: Path2D, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.stroke(path);
}

export function linear(pen: Pen, from: Point, to: Point, ...colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(...from, ...to), colours);
}

export function radial(pen: Pen, centre: Point, radius: number, ...colours: string[]) {
  return withStops(pen.createRadialGradient(...centre, 0, ...centre, radius), colours);
}

/** Whatever `paint` changes about the pen, such as a clip or a turn, is undone after it. */
export function apart(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

export function sparkle(pen: Pen, [x, y]: Point, radius: number, paint: Paint = '#fff'): void {
  const points = ring(8, [radius, radius / 5]).map(([dx, dy]): Point => [x + dx, y + dy]);
  fill(pen, polygon(points), paint);
}

/** Centred on the point. It is set larger and scaled down, because browsers round tiny font sizes. */
export function inscribe(
  pen: Pen,
  text: string,
  [x, y]: Point,
  height: number,
  paint: string,
): void {
  apart(pen, () => {
    pen.transform(height / 100, 0, 0, height / 100, x, y);
    pen.font = '800 100px Inter, sans-serif';
    pen.textAlign = 'center';
    pen.fillStyle = paint;
    pen.fillText(text, 0, 36);
  });
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}
