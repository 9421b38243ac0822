/** `0xRRGGBB`, as authored. A voxel's colour may carry one of the flags below. */
export type Colour = number;

/** Shines by itself, whatever the light. */
export const GLOW = 1 << 24;
/** Shows highlights, like metal or glass. */
export const GLOSS = 1 << 25;
/** Lets what is behind it show through. */
export const SHEER = 1 << 26;

/** A pixel's alpha byte says how it is drawn. 0 is empty. */
export const ALPHA = { solid: 0xff, glowing: 0xfe, sheer: 0x7f };

export const PALETTE = {
  black: 0x14121a,
  iron: 0x4a505e,
  gunmetal: 0x333845,
  steel: 0xa9b4c6,
  gold: 0xf0b73c,
  brass: 0xc08f3e,
  copper: 0xb8683c,
  oak: 0xa9733f,
  walnut: 0x66401f,
  leather: 0x54382a,
  bone: 0xe6dcbf,
  linen: 0xf1ead8,
  skin: 0xdda27a,
  blood: 0x8c1620,
  crimson: 0xb82637,
  moss: 0x5b8a38,
  venom: 0x9bf04a,
  royal: 0x5a2f92,
  navy: 0x2d4a86,
  frost: 0xaee6f7,
  ember: 0xff6a1e,
  flame: 0xffd966,
};

export function mixColours(from: Colour, to: Colour, share: number): Colour {
  const weight = (share * 256) | 0;
  const redBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

export function shaded(colour: Colour, factor: number): Colour {
  const red = Math.min(255, ((colour >> 16) & 255) * factor);
  const green = Math.min(255, ((colour >> 8) & 255) * factor);
  return (red << 16) | (green << 8) | Math.min(255, (colour & 255) * factor);
}

/** In the byte order of `ImageData` on a little-endian machine. */
export function toPixel(colour: Colour, alpha = ALPHA.solid): number {
  return (alpha << 24) | ((colour & 255) << 16) | (colour & 0xff00) | ((colour >> 16) & 255);
}

/** A repeatable number from 0 to 1 for a whole-numbered position. */
export function speckle(x: number, y: number, z = 0): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 0x1000000;
}
