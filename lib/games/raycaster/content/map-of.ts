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

const GRIDS = [level1, level2, level3, level4, level5, level6, level7].map((level) => [
  level.VARIANT_1,
  level.VARIANT_2,
  level.VARIANT_3,
  level.VARIANT_4,
  level.VARIANT_5,
]);

const furnished = new Map<number, GameMap>();

/** Furnished on first use, since doing all 35 would keep a phone busy for seconds. */
export function mapOf({ level, variant }: { level: number; variant: number }): GameMap {
  const grid = GRIDS[level]?.[variant];
  if (!grid) {
    throw new Error(`There is no variant ${variant} of level ${level}.`);
  }
  // A map's seed places its props. Changing it moves them, in saved games too.
  const seed = 10 * (level + 1) + variant + 1;
  const map = furnished.get(seed) ?? furnish(parseMap(grid), seed);
  furnished.set(seed, map);
  return map;
}
