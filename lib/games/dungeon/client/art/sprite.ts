import { bake, type Pen } from '@/lib/canvas/surface';
import { INK, type Ink } from './palette';

/** Art pixels along a tile. */
export const TILE = 16;

/** Rows of palette letters, in which a dot is empty. */
export type Drawing = readonly string[];
export type Sprite = HTMLCanvasElement;

export function drawing(text: string): Drawing {
  const rows = text.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.padEnd(width, '.'));
}

/** From its left half. */
export function mirrored(text: string): Drawing {
  return drawing(text).map((row) => row + [...row].reverse().join(''));
}

export function widthOf(rows: Drawing): number {
  return rows[0]?.length ?? 0;
}

export function recoloured(rows: Drawing, swaps: Readonly<Record<string, Ink>>): Drawing {
  return rows.map((row) => [...row].map((letter) => swaps[letter] ?? letter).join(''));
}

/** A drawing of the given size, from the letter at each point. */
export function traced(
  width: number,
  height: number,
  letterAt: (x: number, y: number) => string | undefined,
): Drawing {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(x, y) ?? '.').join(''),
  );
}

export function dot(pen: Pen, colour: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** Adds an outline of one pixel, and light from the upper left. */
export function spriteOf(rows: Drawing, outline: string = INK.k): Sprite {
  const isFilled = (x: number, y: number) => (rows[y]?.[x] ?? '.') !== '.';
  return bake(widthOf(rows) + 2, rows.length + 2, (pen) => {
    pen.translate(1, 1);
    for (let y = -1; y <= rows.length; y++) {
      for (let x = -1; x <= widthOf(rows); x++) {
        if (isFilled(x, y)) {
          dot(pen, INK[rows[y]?.[x] as Ink], x, y);
          if (!isFilled(x, y - 1)) {
            dot(pen, '#fff8e038', x, y);
          } else if (!isFilled(x + 1, y) || !isFilled(x, y + 1)) {
            dot(pen, '#1a103a40', x, y);
          }
        } else if (
          isFilled(x - 1, y) ||
          isFilled(x + 1, y) ||
          isFilled(x, y - 1) ||
          isFilled(x, y + 1)
        ) {
          dot(pen, outline, x, y);
        }
      }
    }
  });
}

/** Makes each picture once, however often it is asked for. */
export function cached<Args extends unknown[], Made>(
  make: (...args: Args) => Made,
  keyOf: (...args: Args) => unknown = (...args) => (args.length === 1 ? args[0] : args.join()),
) {
  const made = new Map<unknown, Made>();
  return (...args: Args): Made => {
    const key = keyOf(...args);
    let found = made.get(key);
    if (found === undefined) {
      found = make(...args);
      made.set(key, found);
    }
    return found;
  };
}

/** As `cached`, for a picture that is made from another. */
function derived(make: (sprite: Sprite, colour: string) => Sprite) {
  const made = new WeakMap<Sprite, (colour: string) => Sprite>();
  return (sprite: Sprite, colour: string): Sprite => {
    const inColour = made.get(sprite) ?? cached((wanted: string) => make(sprite, wanted));
    made.set(sprite, inColour);
    return inColour(colour);
  };
}

/** The sprite under a wash of colour, which may be translucent. */
export const tinted = derived((sprite, colour) =>
  bake(sprite.width, sprite.height, (pen) => {
    pen.drawImage(sprite, 0, 0);
    pen.globalCompositeOperation = 'source-atop';
    dot(pen, colour, 0, 0, sprite.width, sprite.height);
  }),
);

/** The sprite with a further outline of one pixel. */
export const outlined = derived((sprite, colour) =>
  bake(sprite.width + 2, sprite.height + 2, (pen) => {
    for (const side of [0, 2]) {
      pen.drawImage(tinted(sprite, colour), side, 1);
      pen.drawImage(tinted(sprite, colour), 1, side);
    }
    pen.drawImage(sprite, 1, 1);
  }),
);

/** An ellipse with hard pixel edges, which the canvas's own would blur. */
function fillEllipse(pen: Pen, radiusX: number, radiusY: number): void {
  for (let y = 0; y < 2 * radiusY; y++) {
    const half = Math.round(radiusX * Math.sqrt(1 - ((y + 0.5) / radiusY - 1) ** 2));
    pen.fillRect(radiusX - half, y, 2 * half, 1);
  }
}

export const disc = cached((radiusX: number, radiusY: number, colour: string) =>
  bake(2 * radiusX, 2 * radiusY, (pen) => {
    pen.fillStyle = colour;
    fillEllipse(pen, radiusX, radiusY);
  }),
);

/** A wave needs a new one on every frame, so it takes no further canvases to make. */
export const ring = cached((radius: number, colour: string) =>
  bake(2 * radius, 2 * radius, (pen) => {
    pen.fillStyle = colour;
    fillEllipse(pen, radius, radius);
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = INK.k;
    pen.translate(1, 1);
    fillEllipse(pen, radius - 1, radius - 1);
  }),
);

/** Centred on a point in art pixels. */
export function stamp(pen: Pen, sprite: Sprite, x: number, y: number): void {
  pen.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
}

/** Standing on a point in art pixels. */
export function stand(pen: Pen, sprite: Sprite, x: number, y: number): void {
  pen.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y) - sprite.height);
}
