import { type Colour, mixColours, shaded, speckle } from '@/lib/canvas/voxels/colour';
import { clamp, mix } from '@/lib/engine/math';

export const SIZE_BITS = 7;
/** The side of every wall, floor and ceiling texture, in texels. */
export const SIZE = 1 << SIZE_BITS;

const WRAP = SIZE - 1;

type Rectangle = readonly [left: number, top: number, width: number, height: number];
type Oval = readonly [x: number, y: number, radiusX: number, radiusY?: number];
/** A colour, or one per texel. Null leaves the texel as it is. */
export type Coat = Colour | ((x: number, y: number) => Colour | null);

/** The side of a cell in texels, and its share of the noise. */
const OCTAVES = [
  { cell: 32, weight: 0.45 },
  { cell: 16, weight: 0.27 },
  { cell: 8, weight: 0.17 },
  { cell: 4, weight: 0.11 },
];

let cloudTable: Float32Array | undefined;

/** Soft noise from 0 to 1 that repeats with the texture. */
export function clouds(x: number, y: number): number {
  cloudTable ??= makeClouds();
  return cloudTable[((y & WRAP) << SIZE_BITS) | (x & WRAP)] ?? 0;
}

function makeClouds(): Float32Array {
  const sums = new Float64Array(SIZE * SIZE);
  for (const { cell, weight } of OCTAVES) {
    for (let row = 0; row < SIZE / cell; row++) {
      for (let column = 0; column < SIZE / cell; column++) {
        addNoise(sums, column, row, cell, weight);
      }
    }
  }
  return Float32Array.from(sums);
}

/** Fills one cell with a blend of the random values at its corners. */
function addNoise(sums: Float64Array, column: number, row: number, cell: number, weight: number) {
  const right = (column + 1) % (SIZE / cell);
  const below = (row + 1) % (SIZE / cell);
  for (let x = 0; x < cell; x++) {
    const top = mix(speckle(column, row, cell), speckle(right, row, cell), x / cell);
    const bottom = mix(speckle(column, below, cell), speckle(right, below, cell), x / cell);
    for (let y = 0; y < cell; y++) {
      const index = (row * cell + y) * SIZE + column * cell + x;
      sums[index] = (sums[index] ?? 0) + weight * mix(top, bottom, y / cell);
    }
  }
}

/** A texture in the making: colours, and a relief in texels that is lit at the end. */
export class Panel {
  private readonly colours: Int32Array;
  private readonly relief: Float32Array;

  constructor(base?: Panel) {
    this.colours = base?.colours.slice() ?? new Int32Array(SIZE * SIZE);
    this.relief = base?.relief.slice() ?? new Float32Array(SIZE * SIZE);
  }

  put(x: number, y: number, coat: Coat, height: number): void {
    const colour = typeof coat === 'number' ? coat : coat(x, y);
    if (colour !== null) {
      const index = ((y & WRAP) << SIZE_BITS) | (x & WRAP);
      this.colours[index] = colour;
      this.relief[index] = height;
    }
  }

  each(paint: (x: number, y: number) => void): void {
    for (let y = 0; y < SIZE; y++) {
      for (let x = 0; x < SIZE; x++) {
        paint(x, y);
      }
    }
  }

  rectangle([left, top, width, height]: Rectangle, coat: Coat, rise: number): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        this.put(x, y, coat, rise);
      }
    }
  }

  /** `bulge` is how much higher its middle is than its edge. */
  oval([atX, atY, radiusX, radiusY = radiusX]: Oval, coat: Coat, rise: number, bulge = 0): void {
    for (let y = Math.ceil(atY - radiusY); y <= atY + radiusY; y++) {
      for (let x = Math.ceil(atX - radiusX); x <= atX + radiusX; x++) {
        const inside = 1 - ((x - atX) / radiusX) ** 2 - ((y - atY) / radiusY) ** 2;
        if (inside > 0) {
          this.put(x, y, coat, rise + bulge * Math.sqrt(inside));
        }
      }
    }
  }

  /** A rectangle with a round top. */
  arch([left, top, width, height]: Rectangle, coat: Coat, rise: number): void {
    this.oval([left + (width - 1) / 2, top + width / 2, width / 2], coat, rise);
    this.rectangle([left, top + width / 2, width, height - width / 2], coat, rise);
  }

  /** A round bar along the rectangle's longer side. */
  pipe([left, top, width, height]: Rectangle, colour: Colour, rise: number): void {
    const thickness = Math.min(width, height);
    for (let across = 0; across < thickness; across++) {
      const round = Math.sin((Math.PI * (across + 0.5)) / thickness);
      const strip: Rectangle =
        width < height ? [left + across, top, 1, height] : [left, top + across, width, 1];
      this.rectangle(strip, shaded(colour, 0.55 + 0.55 * round), rise + (round * thickness) / 3);
    }
  }

  /** Washes a colour over everything, as strongly as `shareAt` says. */
  stain(colour: Colour, shareAt: (x: number, y: number) => number): void {
    this.each((x, y) => {
      const index = y * SIZE + x;
      const share = clamp(shareAt(x, y), 0, 0.9);
      if (share > 0) {
        this.colours[index] = mixColours(this.colours[index] ?? 0, colour, share);
      }
    });
  }

  /** The colour with grain, and with light from the upper left on the relief. */
  litAt(x: number, y: number): Colour {
    const own = this.heightAt(x, y);
    const slope = (own - this.heightAt(x - 1, y)) * 0.5 + (own - this.heightAt(x, y - 1));
    const overhang = Math.max(0, this.heightAt(x - 1, y - 3) - own - 1.5);
    const light = 1 + clamp(slope * 0.17, -0.35, 0.4) - Math.min(0.35, overhang * 0.09);
    return shaded(this.colours[y * SIZE + x] ?? 0, light + (speckle(x, y, 7) - 0.5) * 0.08);
  }

  private heightAt(x: number, y: number): number {
    return this.relief[((y & WRAP) << SIZE_BITS) | (x & WRAP)] ?? 0;
  }
}
