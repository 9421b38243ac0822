import { furnish } from '../rules/furnish';
import * as level1 from './maps/level-1';
import * as level2 from './maps/level-2';
import * as level3 from './maps/level-3';
import * as level4 from './maps/level-4';
import * as level5 from './maps/level-5';
import * as level6 from './maps/level-6';
import * as level7 from './maps/level-7';
import { parseMap } from './parse-map';
import type { GameMap } from './types';

/** A map's seed places its props. Changing it moves them, in saved games too. */
function build(grid: string, seed: number): GameMap {
  return furnish(parseMap(grid), seed);
}

export const LEVEL_1_VARIANT_1 = build(level1.VARIANT_1, 11);
export const LEVEL_1_VARIANT_2 = build(level1.VARIANT_2, 12);
export const LEVEL_1_VARIANT_3 = build(level1.VARIANT_3, 13);
export const LEVEL_1_VARIANT_4 = build(level1.VARIANT_4, 14);
export const LEVEL_1_VARIANT_5 = build(level1.VARIANT_5, 15);

export const LEVEL_2_VARIANT_1 = build(level2.VARIANT_1, 21);
export const LEVEL_2_VARIANT_2 = build(level2.VARIANT_2, 22);
export const LEVEL_2_VARIANT_3 = build(level2.VARIANT_3, 23);
export const LEVEL_2_VARIANT_4 = build(level2.VARIANT_4, 24);
export const LEVEL_2_VARIANT_5 = build(level2.VARIANT_5, 25);

export const LEVEL_3_VARIANT_1 = build(level3.VARIANT_1, 31);
export const LEVEL_3_VARIANT_2 = build(level3.VARIANT_2, 32);
export const LEVEL_3_VARIANT_3 = build(level3.VARIANT_3, 33);
export const LEVEL_3_VARIANT_4 = build(level3.VARIANT_4, 34);
export const LEVEL_3_VARIANT_5 = build(level3.VARIANT_5, 35);

export const LEVEL_4_VARIANT_1 = build(level4.VARIANT_1, 41);
export const LEVEL_4_VARIANT_2 = build(level4.VARIANT_2, 42);
export const LEVEL_4_VARIANT_3 = build(level4.VARIANT_3, 43);
export const LEVEL_4_VARIANT_4 = build(level4.VARIANT_4, 44);
export const LEVEL_4_VARIANT_5 = build(level4.VARIANT_5, 45);

export const LEVEL_5_VARIANT_1 = build(level5.VARIANT_1, 51);
export const LEVEL_5_VARIANT_2 = build(level5.VARIANT_2, 52);
export const LEVEL_5_VARIANT_3 = build(level5.VARIANT_3, 53);
export const LEVEL_5_VARIANT_4 = build(level5.VARIANT_4, 54);
export const LEVEL_5_VARIANT_5 = build(level5.VARIANT_5, 55);

export const LEVEL_6_VARIANT_1 = build(level6.VARIANT_1, 61);
export const LEVEL_6_VARIANT_2 = build(level6.VARIANT_2, 62);
export const LEVEL_6_VARIANT_3 = build(level6.VARIANT_3, 63);
export const LEVEL_6_VARIANT_4 = build(level6.VARIANT_4, 64);
export const LEVEL_6_VARIANT_5 = build(level6.VARIANT_5, 65);

export const LEVEL_7_VARIANT_1 = build(level7.VARIANT_1, 71);
export const LEVEL_7_VARIANT_2 = build(level7.VARIANT_2, 72);
export const LEVEL_7_VARIANT_3 = build(level7.VARIANT_3, 73);
export const LEVEL_7_VARIANT_4 = build(level7.VARIANT_4, 74);
export const LEVEL_7_VARIANT_5 = build(level7.VARIANT_5, 75);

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

export function mapOf({ level, variant }: { level: number; variant: number }): GameMap {
  const map = LEVELS_WITH_VARIANTS[level]?.[variant];
  if (!map) {
    throw new Error(`There is no variant ${variant} of level ${level}.`);
  }
  return map;
}
