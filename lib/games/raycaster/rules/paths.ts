import { UNREACHABLE, walkingDistances } from '@/lib/engine/grid';
import { floor } from '@/lib/engine/math';
import { type GameMap, type Place, Tile } from '../content/types';
import { AROUND, indexAt, tileAt } from './tiles';
import type { World } from './world';

/** The latest trail of those who cannot open doors and of those who can, with what it depends on. */
const trails = new WeakMap<World, { basis: string; distances: Int16Array }[]>();

/** Each tile's steps to the player. It is laid anew when the player changes tile, a door moves or a barrel goes. */
export function trailToPlayer(world: World, opensDoors: boolean): Int16Array {
  const { map, width, height, state } = world;
  const { player } = state;
  const openDoors = state.doors.filter(({ x, y, open }) => open > 0 && !world.blocks(x, y));
  const places = [player, ...openDoors].map(({ x, y }) => indexAt(map, x, y));
  const basis = `${places} ${state.barrels.length}`;
  const known = trails.get(world) ?? [];
  let trail = known[Number(opensDoors)];

  if (trail?.basis !== basis) {
    const blocks = (x: number, y: number) =>
      world.isFurnished(x, y) ||
      (world.blocks(x, y) &&
        !(opensDoors && world.doorAt(x, y) && tileAt(map, x, y) === Tile.DOOR));
    trail = { basis, distances: walkingDistances({ width, height, blocks }, [player]) };
    known[Number(opensDoors)] = trail;
    trails.set(world, known);
  }
  return trail.distances;
}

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
