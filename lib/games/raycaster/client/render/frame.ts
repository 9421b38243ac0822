/** The pixels being drawn, and how the world is projected onto them. */
export class Frame {
  readonly pixels: Int32Array<ArrayBuffer>;
  /** For each column, how far ahead its wall is, in tiles. */
  readonly depths: Float32Array;
  /** The size in pixels of one tile at a distance of one. */
  readonly focal: number;

  /** The height must be even: floor and ceiling are drawn as mirror images. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
    this.depths = new Float32Array(width);
    // An upright screen would otherwise be a keyhole.
    this.focal = Math.min(0.98 * height, 0.72 * width);
  }
}

export interface Camera {
  x: number;
  y: number;
  /** The direction of view, of length 1. */
  aheadX: number;
  aheadY: number;
  /** The light of a muzzle flash, from 0 to 1. */
  flash: number;
}

export const OPAQUE = 0xff000000 | 0;

/** A texel at `light` (0–256), with `haze` added. Red and blue share one multiplication. */
export function shade(texel: number, light: number, haze: number): number {
  const redBlue = (Math.imul(texel & 0xff00ff, light) >> 8) & 0xff00ff;
  const green = (Math.imul(texel & 0xff00, light) >> 8) & 0xff00;
  return ((redBlue | green) + haze) | 0;
}
