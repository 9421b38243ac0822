import { UNREACHABLE } from '@/lib/engine/grid';
import { floor } from '@/lib/engine/math';
import type { GameMap, Place } from '../content/types';
import { AROUND, indexAt } from './tiles';

/** The middle of the neighbouring tile that is nearest to the source of `distances`. */
export function nextWaypoint(map: GameMap, distances: Int16Array, from: Place): Place | undefined {
  const [x, y] = [floor(from.x), floor(from.y)];
  const stepsFrom = (dx: number, dy: number) =>
    distances[indexAt(map, x + dx, y + dy)] ?? UNREACHABLE;
  const isOnPath = (dx: number, dy: number) => stepsFrom(dx, dy) !== UNREACHABLE;
  let fewest = isOnPath(0, 0) ? stepsFrom(0, 0) : distances.length;
  let best: Place | undefined;

  for (const [dx, dy] of AROUND) {
    const cutsNoCorner = dx === 0 || dy === 0 || (isOnPath(dx, 0) && isOnPath(0, dy));
    if (isOnPath(dx, dy) && cutsNoCorner && stepsFrom(dx, dy) < fewest) {
      fewest = stepsFrom(dx, dy);
      best = { x: x + dx + 0.5, y: y + dy + 0.5 };
    }
  }
  return best;
}
