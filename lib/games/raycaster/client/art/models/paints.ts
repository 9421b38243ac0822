import { type Colour, GLOSS, PALETTE, shaded, speckle } from '@/lib/canvas/voxels/colour';
import type { Paint } from '@/lib/canvas/voxels/sculpture';

export const IRON = PALETTE.iron | GLOSS;
export const GUNMETAL = PALETTE.gunmetal | GLOSS;
export const STEEL = PALETTE.steel | GLOSS;
export const GOLD = PALETTE.gold | GLOSS;
export const BRASS = PALETTE.brass | GLOSS;

/** One colour with blotches of another on about `share` of it. */
export function blotched(colour: Colour, blotch: Colour | null, share: number): Paint {
  return (x, y, z) => (speckle((x + y) >> 2, (y - z) >> 2, (z + x) >> 2) < share ? blotch : colour);
}

/** Wood whose grain runs along one axis. */
export function grained(colour: Colour, along: 'x' | 'y' | 'z'): Paint {
  return (x, y, z) => {
    const streak = speckle(
      along === 'x' ? x >> 4 : x,
      along === 'y' ? y >> 4 : y,
      along === 'z' ? z >> 4 : z,
    );
    return shaded(colour, 0.85 + 0.3 * streak);
  };
}

/** Cloth that hangs in folds around the y axis, with a hem of another colour. */
export function draped(colour: Colour, hem: Colour, hemHeight: number): Paint {
  return (x, y, z) =>
    y < hemHeight ? hem : shaded(colour, 0.88 + 0.2 * Math.sin(Math.atan2(z, x) * 9 + y * 0.06));
}
