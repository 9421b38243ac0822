// What creatures are drawn with. They stand in a square of 100 units with the ground at y = 96, and
// face right. Outlines and shading are added by `svg.ts`.
import { range } from '../../../lib/engine/math';

export const INK = '#1c1230';
export const WHITE = '#ffffff';
export const BONE = '#fff3d6';
export const GOLD = '#ffcb3d';
export const STEEL = '#cfd9e8';
export const WOOD = '#96603a';
export const SKIN = '#ffcfa3';
export const PINK = '#ff8fa3';
export const RED = '#e8433f';

export interface Shape {
  /** As SVG path data. */
  readonly d: string;
  readonly colour: string;
  /** With a width the path is stroked, and not filled. */
  readonly width?: number;
  /** Painted on, with neither outline nor shading. */
  readonly isFlat?: boolean;
  readonly transform?: string;
}

export type Shapes = Shape | readonly Shapes[];

export function flatten(shapes: Shapes): Shape[] {
  return 'd' in shapes ? [shapes] : shapes.flatMap(flatten);
}

export const path = (d: string, colour: string): Shape => ({ d: `${d}Z`, colour });
export const limb = (d: string, width: number, colour: string): Shape => ({ d, width, colour });
export const patch = (d: string, colour: string): Shape => ({ ...path(d, colour), isFlat: true });

export function line(d: string, colour = INK, width = 1.8): Shape {
  return { d, colour, width, isFlat: true };
}

export function oval(x: number, y: number, across: number, down: number, colour: string): Shape {
  const half = (by: number) => `a${across} ${down} 0 1 0 ${by} 0`;
  return path(`M${x - across} ${y}${half(2 * across)}${half(-2 * across)}`, colour);
}

export function ball(x: number, y: number, radius: number, colour: string): Shape {
  return oval(x, y, radius, radius, colour);
}

export function spot(x: number, y: number, across: number, down: number, colour: string): Shape {
  return { ...oval(x, y, across, down, colour), isFlat: true };
}

export function box(x: number, y: number, width: number, height: number, colour: string, r = 4) {
  const [across, down] = [width - 2 * r, height - 2 * r];
  return path(
    `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}`,
    colour,
  );
}

function around(x: number, y: number, count: number, radii: readonly number[]): string[] {
  return range(count).map((corner) => {
    const [angle, radius] = [(corner * 2 * Math.PI) / count, radii[corner % radii.length] ?? 0];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
}

export function star(x: number, y: number, tip: number, notch: number, n: number, colour: string) {
  return path(`M${around(x, y, 2 * n, [tip, notch]).join(' ')}`, colour);
}

export function cog(x: number, y: number, radius: number, colour: string, teeth = 8): Shape {
  const gap = radius * 0.76;
  return path(`M${around(x, y, 4 * teeth, [radius, radius, gap, gap]).join(' ')}`, colour);
}

/** A cloud, a bush or a ball of fur. */
export function puff(x: number, y: number, radius: number, lobes: number, colour: string): Shape {
  const [first, ...rest] = around(x, y, lobes, [radius * 0.86]);
  const bulge = radius * Math.sin(Math.PI / lobes);
  const arcs = [...rest, first].map((point) => `A${bulge} ${bulge} 0 0 1 ${point}`);
  return path(`M${first}${arcs.join('')}`, colour);
}

export function transformed(transform: string, ...shapes: Shapes[]): Shape[] {
  return flatten(shapes).map((shape) => ({
    ...shape,
    transform: `${transform} ${shape.transform ?? ''}`,
  }));
}

/** Moves shapes that were drawn around the origin, and turns them clockwise. */
export function placed(x: number, y: number, degrees: number, scale: number, ...shapes: Shapes[]) {
  return transformed(`translate(${x} ${y}) rotate(${degrees}) scale(${scale})`, shapes);
}

/** The shapes and their mirror image in the upright line at `x`. */
export function paired(x: number, ...shapes: Shapes[]): Shapes {
  return [shapes, transformed(`translate(${2 * x} 0) scale(-1 1)`, shapes)];
}

export function flame(x: number, y: number, scale: number, degrees = 0, colour = '#ff8a24') {
  return placed(
    x,
    y,
    degrees,
    scale,
    path('M0 2Q-11 1-9-10L-6-15-4-11Q-4-20 3-25Q2-17 7-13Q14-1 0 2', colour),
    patch('M0 0Q-6-1-4-7Q-1-8 1-14Q9-2 0 0', '#ffe95c'),
  );
}

export function bolt(x: number, y: number, scale: number, degrees = 0, colour = '#ffe83d') {
  return placed(x, y, degrees, scale, path('M-2 2L0-9-7-10 1-26 9-26 3-15 9-14', colour));
}

export function leaf(x: number, y: number, scale: number, degrees: number, colour: string) {
  const vein = line('M0-2V-13', '#1c123055', 1.2);
  return placed(x, y, degrees, scale, path('M0 0Q-12-10 0-22Q12-10 0 0', colour), vein);
}

export function crystal(x: number, y: number, scale: number, degrees = 0, colour = '#8ff0ff') {
  const facet = patch('M0-22L-4-14-2 0 0 0', '#ffffffaa');
  return placed(x, y, degrees, scale, path('M-4 2L-7-14 0-24 7-14 4 2', colour), facet);
}

/** Feathered, from its shoulder up and to the left. */
export function wing(x: number, y: number, scale: number, degrees: number, ...tones: string[]) {
  const [tips = WHITE, coverts = tips] = tones;
  return placed(
    x,
    y,
    degrees,
    scale,
    path(
      'M3 2Q2-28-38-38Q-41-28-30-22Q-40-21-36-15Q-33-10-24-10Q-31-5-25-1Q-20 2-14 0Q-12 9 3 2',
      tips,
    ),
    path('M3 2Q2-20-22-30Q-25-21-16-17Q-21-10-11-8Q-13 1 3 2', coverts),
  );
}

/** Of skin, from its shoulder up and to the left. */
export function batWing(x: number, y: number, scale: number, degrees: number, ...tones: string[]) {
  const [skin = INK, bones = INK] = tones;
  return placed(
    x,
    y,
    degrees,
    scale,
    path('M2 2L-12-32Q-34-30-42-8Q-31-14-27-1Q-18-8-13 6Q-6 0 2 2', skin),
    line('M-12-31L-27-3M-12-31L-13 3', bones, 1.5),
    limb('M1 0L-12-32Q-32-30-41-10', 3, bones),
  );
}

export const smile = (x: number, y: number, half = 4) =>
  line(`M${x - half} ${y}q${half} ${half} ${2 * half} 0`);

export const blush = (x: number, y: number) => spot(x, y, 3.6, 2.3, '#ff6f8e88');

/** An open mouth with two fangs. */
export function grin(x: number, y: number, scale = 1): Shapes {
  return placed(
    x,
    y,
    0,
    scale,
    patch('M-9 0Q0 2 9-1Q8 10 0 10Q-7 10-9 0', INK),
    spot(0, 7.4, 4, 2, PINK),
    patch('M-7 0.4L-2.6 1-4.6 5.5M2.6 1L7 0 5 5', WHITE),
  );
}
