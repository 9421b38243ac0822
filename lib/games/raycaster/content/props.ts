import type { DecorativeObjectType } from './types';

/** In tiles; a room is one tile high. */
export const TABLE_HEIGHT = 0.3;

interface Prop {
  /** Of its collision circle, in tiles. 0 for what hangs overhead. */
  readonly radius: number;
  /** How far above the floor its lowest point is, in tiles. */
  readonly lift: number;
  readonly hasColorVariants: boolean;
}

export const PROPS: Record<DecorativeObjectType, Prop> = {
  CEILING_LIGHT: { radius: 0, lift: 0.75, hasColorVariants: false },
  VASE: { radius: 0.2, lift: 0, hasColorVariants: true },
  CRATE: { radius: 0.3, lift: 0, hasColorVariants: true },
  BENCH: { radius: 0.32, lift: 0, hasColorVariants: true },
  TABLE: { radius: 0.38, lift: 0, hasColorVariants: false },
  CHAIR: { radius: 0.18, lift: 0, hasColorVariants: false },
  WINE_BOTTLE: { radius: 0.08, lift: TABLE_HEIGHT, hasColorVariants: false },
  SKELETON: { radius: 0.2, lift: 0, hasColorVariants: false },
};
