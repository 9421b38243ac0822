import { bake, type Pen } from '@/lib/canvas/surface';
import { disc, outwards, within } from '../art/brushes';
import { lighter } from '../art/palette';
import type { Point } from '../layout';

const PIXELS = 96;

const baked = new Map<string, HTMLCanvasElement>();

/** Copies a picture of the square from -1 to 1, which is painted only the first time that its name is used. */
export function stamp(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  name: string,
  paint: (pen: Pen) => void,
): void {
  const picture =
    baked.get(name) ??
    bake(PIXELS, PIXELS, (brush) =>
      within(brush, PIXELS / 2, PIXELS / 2, PIXELS / 2, () => paint(brush)),
    );
  baked.set(name, picture);
  pen.drawImage(picture, x - radius, y - radius, 2 * radius, 2 * radius);
}

export function drawGlow(pen: Pen, at: Point, radius: number, colour: string): void {
  stamp(pen, at, radius, colour, (brush) =>
    disc(
      brush,
      0,
      0,
      1,
      outwards(brush, 0, 0, 1, lighter(colour, 0.7), `${colour}bb`, `${colour}44`, `${colour}00`),
    ),
  );
}
