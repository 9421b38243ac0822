import { floor, range } from '@/lib/engine/math';
import { type GameMap, ItemType, type KeyType, type Place, Tile } from '../content/types';

/** East, south, west, north: a quarter turn apart, like directions. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** The eight neighbours, once around. Those at even indexes are the sides. */
export const AROUND = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
] as const;

export function tileAt(map: GameMap, x: number, y: number): Tile {
  return map.tiles[floor(y)]?.[floor(x)] ?? Tile.WALL;
}

/** Where a tile is kept in the arrays that have one entry per tile. */
export function indexAt(map: GameMap, x: number, y: number): number {
  return floor(y) * map.width + floor(x);
}

/** The middle of every tile, row by row. */
export function placesOf(map: GameMap): Place[] {
  return range(map.width * map.height).map((index) => ({
    x: (index % map.width) + 0.5,
    y: floor(index / map.width) + 0.5,
  }));
}

export function startOf(map: GameMap): Place {
  return { x: map.playerStartX, y: map.playerStartY };
}

export function isFloor(map: GameMap, x: number, y: number): boolean {
  return tileAt(map, x, y) === Tile.FLOOR;
}

/** Whether the tile slides open. The exit does not: using it ends the level. */
export function isDoor(tile: Tile): boolean {
  return (
    tile === Tile.DOOR || tile === Tile.SECRET || tile === Tile.GATE || keyFor(tile) !== undefined
  );
}

export function isSwitch(tile: Tile): tile is Tile.LEVER | Tile.WINCH | Tile.GONG {
  return tile === Tile.LEVER || tile === Tile.WINCH || tile === Tile.GONG;
}

export function keyFor(tile: Tile): KeyType | undefined {
  if (tile === Tile.GOLD_DOOR) {
    return ItemType.GOLD_KEY;
  }
  return tile === Tile.SILVER_DOOR ? ItemType.SILVER_KEY : undefined;
}

/** Floor that is part of an open square of three by three. All other floor is corridor. */
export function isInRoom(map: GameMap, x: number, y: number): boolean {
  return isFloor(map, x, y) && isAnyInSquare(map, x, y, isOpen);
}

/** Floor with floor all around. */
export function isOpen(map: GameMap, x: number, y: number): boolean {
  return !isAnyInSquare(map, x, y, isSolid);
}

function isSolid(map: GameMap, x: number, y: number): boolean {
  return !isFloor(map, x, y);
}

/** Plain loops, since this runs for every tile while the player waits for a level. */
function isAnyInSquare(map: GameMap, x: number, y: number, test: typeof isFloor): boolean {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (test(map, x + dx, y + dy)) {
        return true;
      }
    }
  }
  return false;
}
