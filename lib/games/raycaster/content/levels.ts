// Loading this furnishes every map. The page imports `map-of.ts`, which does one at a time.
import { mapOf } from './map-of';
import type { GameMap } from './types';

export { mapOf };

export const LEVEL_1_VARIANT_1 = mapOf({ level: 0, variant: 0 });
export const LEVEL_1_VARIANT_2 = mapOf({ level: 0, variant: 1 });
export const LEVEL_1_VARIANT_3 = mapOf({ level: 0, variant: 2 });
export const LEVEL_1_VARIANT_4 = mapOf({ level: 0, variant: 3 });
export const LEVEL_1_VARIANT_5 = mapOf({ level: 0, variant: 4 });

export const LEVEL_2_VARIANT_1 = mapOf({ level: 1, variant: 0 });
export const LEVEL_2_VARIANT_2 = mapOf({ level: 1, variant: 1 });
export const LEVEL_2_VARIANT_3 = mapOf({ level: 1, variant: 2 });
export const LEVEL_2_VARIANT_4 = mapOf({ level: 1, variant: 3 });
export const LEVEL_2_VARIANT_5 = mapOf({ level: 1, variant: 4 });

export const LEVEL_3_VARIANT_1 = mapOf({ level: 2, variant: 0 });
export const LEVEL_3_VARIANT_2 = mapOf({ level: 2, variant: 1 });
export const LEVEL_3_VARIANT_3 = mapOf({ level: 2, variant: 2 });
export const LEVEL_3_VARIANT_4 = mapOf({ level: 2, variant: 3 });
export const LEVEL_3_VARIANT_5 = mapOf({ level: 2, variant: 4 });

export const LEVEL_4_VARIANT_1 = mapOf({ level: 3, variant: 0 });
export const LEVEL_4_VARIANT_2 = mapOf({ level: 3, variant: 1 });
export const LEVEL_4_VARIANT_3 = mapOf({ level: 3, variant: 2 });
export const LEVEL_4_VARIANT_4 = mapOf({ level: 3, variant: 3 });
export const LEVEL_4_VARIANT_5 = mapOf({ level: 3, variant: 4 });

export const LEVEL_5_VARIANT_1 = mapOf({ level: 4, variant: 0 });
export const LEVEL_5_VARIANT_2 = mapOf({ level: 4, variant: 1 });
export const LEVEL_5_VARIANT_3 = mapOf({ level: 4, variant: 2 });
export const LEVEL_5_VARIANT_4 = mapOf({ level: 4, variant: 3 });
export const LEVEL_5_VARIANT_5 = mapOf({ level: 4, variant: 4 });

export const LEVEL_6_VARIANT_1 = mapOf({ level: 5, variant: 0 });
export const LEVEL_6_VARIANT_2 = mapOf({ level: 5, variant: 1 });
export const LEVEL_6_VARIANT_3 = mapOf({ level: 5, variant: 2 });
export const LEVEL_6_VARIANT_4 = mapOf({ level: 5, variant: 3 });
export const LEVEL_6_VARIANT_5 = mapOf({ level: 5, variant: 4 });

export const LEVEL_7_VARIANT_1 = mapOf({ level: 6, variant: 0 });
export const LEVEL_7_VARIANT_2 = mapOf({ level: 6, variant: 1 });
export const LEVEL_7_VARIANT_3 = mapOf({ level: 6, variant: 2 });
export const LEVEL_7_VARIANT_4 = mapOf({ level: 6, variant: 3 });
export const LEVEL_7_VARIANT_5 = mapOf({ level: 6, variant: 4 });

// biome-ignore format: a table
export const LEVELS_WITH_VARIANTS: GameMap[][] = [
  [LEVEL_1_VARIANT_1, LEVEL_1_VARIANT_2, LEVEL_1_VARIANT_3, LEVEL_1_VARIANT_4, LEVEL_1_VARIANT_5],
  [LEVEL_2_VARIANT_1, LEVEL_2_VARIANT_2, LEVEL_2_VARIANT_3, LEVEL_2_VARIANT_4, LEVEL_2_VARIANT_5],
  [LEVEL_3_VARIANT_1, LEVEL_3_VARIANT_2, LEVEL_3_VARIANT_3, LEVEL_3_VARIANT_4, LEVEL_3_VARIANT_5],
  [LEVEL_4_VARIANT_1, LEVEL_4_VARIANT_2, LEVEL_4_VARIANT_3, LEVEL_4_VARIANT_4, LEVEL_4_VARIANT_5],
  [LEVEL_5_VARIANT_1, LEVEL_5_VARIANT_2, LEVEL_5_VARIANT_3, LEVEL_5_VARIANT_4, LEVEL_5_VARIANT_5],
  [LEVEL_6_VARIANT_1, LEVEL_6_VARIANT_2, LEVEL_6_VARIANT_3, LEVEL_6_VARIANT_4, LEVEL_6_VARIANT_5],
  [LEVEL_7_VARIANT_1, LEVEL_7_VARIANT_2, LEVEL_7_VARIANT_3, LEVEL_7_VARIANT_4, LEVEL_7_VARIANT_5],
];

/** The first variant of each level, for code that knows no variants. */
export const LEVELS: GameMap[] = LEVELS_WITH_VARIANTS.flatMap((variants) => variants.slice(0, 1));
