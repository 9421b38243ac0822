import type { Level } from '../../lib/games/dungeon/rules/floor/level';
import { mapOf } from './floor-map';

/** No monster may begin nearer to the start than this many tiles, and no spikes nearer than 3. */
const SAFE_DISTANCES: Readonly<Record<string, number>> = { m: 11, B: 11, '^': 3 };

/** What is wrong with a floor, judged from its printed map and by a flood fill of its own. */
export function faultsOf(level: Level, depth: number): string[] {
  const { width } = level;
  const cells = [...mapOf(level).join('')];
  const start = cells.indexOf('@');
  const reached = new Set([start]);
  for (const tile of reached) {
    for (const next of [tile - 1, tile + 1, tile - width, tile + width]) {
      if ((cells[next] ?? '#') !== '#') {
        reached.add(next);
      }
    }
  }

  const fromStart = (tile: number) =>
    Math.hypot(
      (tile % width) - (start % width),
      Math.floor(tile / width) - Math.floor(start / width),
    );
  const ordinary = depth % 5 === 0 ? '@TB' : '@TKC';
  return [
    ...[...(depth === 0 ? '@TM' : ordinary)]
      .filter((mark) => !cells.includes(mark))
      .map((mark) => `no ${mark}`),
    ...cells.flatMap((cell, tile) =>
      cell !== '#' && !reached.has(tile) ? [`${cell} at ${tile} is cut off`] : [],
    ),
    ...cells.flatMap((cell, tile) =>
      fromStart(tile) < (SAFE_DISTANCES[cell] ?? 0) ? [`${cell} at ${tile} is near the start`] : [],
    ),
  ];
}
