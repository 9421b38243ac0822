import { freeShare } from '@/lib/engine/grid';
import { hypot } from '@/lib/engine/math';
import type { GameMap, Place } from '../content/types';
import { AROUND, isFloor, placesOf, SIDES } from './tiles';

/** Two lamps that shine on each other are at least this many tiles apart. */
export const LAMP_SPACING = 4;

/** Lights every room and corridor, and prefers the middle of rooms to their edges. */
export function placeLamps(map: GameMap): Place[] {
  const grid = { ...map, blocks: (x: number, y: number) => !isFloor(map, x, y) };
  const roominess = ({ x, y }: Place) =>
    AROUND.filter(([dx, dy]) => isFloor(map, x + dx, y + dy)).length * 10 +
    AROUND.filter(([dx, dy]) => isFloor(map, x + 2 * dx, y + 2 * dy)).length;

  const candidates = placesOf(map)
    .filter(({ x, y }) => isFloor(map, x, y) && !isNiche(map, x, y))
    .map((place) => ({ place, rank: roominess(place) }))
    .sort((a, b) => b.rank - a.rank);

  const lamps: Place[] = [];
  for (const { place } of candidates) {
    const isLit = lamps.some(({ x, y }) => {
      const distance = hypot(x - place.x, y - place.y);
      // Behind a pillar or right around a corner, scattered light is enough.
      const isScattered =
        distance < 2.5 &&
        (isFloor(map, x, place.y) || isFloor(map, place.x, y)) &&
        x !== place.x &&
        y !== place.y;
      return (
        isScattered || (distance < LAMP_SPACING && freeShare(grid, x, y, place.x, place.y) === 1)
      );
    });
    if (!isLit) {
      lamps.push(place);
    }
  }
  return lamps;
}

function isNiche(map: GameMap, x: number, y: number): boolean {
  return SIDES.filter(([dx, dy]) => isFloor(map, x + dx, y + dy)).length < 2;
}
