import { floor, range } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { ROOM_HEIGHT, ROOM_WIDTH } from '../../content/rooms';
import type { Breakable, Point } from '../state';
import { type Door, PITCH_X, PITCH_Y, roomCorner, type TileGrid, WALL_X, WALL_Y } from './level';

/** The chance that a wall which the spanning tree left closed gets a door after all. */
const LOOP_CHANCE = 0.25;
/** The tiles that stop feet, and those that stop shots and looks. */
export const BLOCKING = { ground: '#of~', air: '#o' };
const BREAKABLES: Readonly<Record<string, Breakable['kind']>> = { p: 'pot', x: 'keg' };

export function everyDoor(side: number): Door[] {
  return range(side * side).flatMap((room): Door[] => [
    ...(room % side < side - 1 ? [[room, room + 1] as const] : []),
    ...(room + side < side * side ? [[room, room + side] as const] : []),
  ]);
}

/** A random spanning tree, by Kruskal's method, and some loops. */
export function someDoors(side: number, random: Random): Door[] {
  let groups = range(side * side);
  return random.shuffled(everyDoor(side)).filter(([one, other]) => {
    const [kept = 0, merged] = [groups[one], groups[other]];
    groups = groups.map((group) => (group === merged ? kept : group));
    return kept !== merged || random.chance(LOOP_CHANCE);
  });
}

export function rowsOf(template: string): string[][] {
  return template
    .trim()
    .split(/\s+/)
    .map((row) => [...row]);
}

export function mirroredAtRandom(rows: string[][], random: Random): string[][] {
  const across = random.chance(0.5) ? rows.map((row) => row.toReversed()) : rows;
  return random.chance(0.5) ? across.toReversed() : across;
}

/** Lays the rooms out in solid rock, and cuts doors that are `doorWidth` tiles wide. */
export function build(
  side: number,
  rooms: readonly string[][][],
  doors: readonly Door[],
  doorWidth: number,
) {
  const width = side * PITCH_X + WALL_X;
  const height = side * PITCH_Y + WALL_Y;
  const tiles = range(width * height).map(() => '#');
  const breakables: Breakable[] = [];
  const spots = rooms.map((): Point[] => []);

  for (const [room, rows] of rooms.entries()) {
    const corner = roomCorner(side, room);
    for (const [index, tile] of rows.flat().entries()) {
      const x = corner.x + (index % ROOM_WIDTH);
      const y = corner.y + floor(index / ROOM_WIDTH);
      const kind = BREAKABLES[tile];
      tiles[y * width + x] = kind || tile === '*' ? '.' : tile;
      if (kind) {
        breakables.push({ kind, x: x + 0.5, y: y + 0.5 });
      } else if (tile === '*') {
        spots[room]?.push({ x: x + 0.5, y: y + 0.5 });
      }
    }
  }
  for (const { x, y } of doors.flatMap((door) => doorway(side, door, doorWidth))) {
    tiles[y * width + x] = '.';
  }

  const ground = gridOf(tiles, width, BLOCKING.ground);
  const air = gridOf(tiles, width, BLOCKING.air);
  return { side, width, height, tiles, doors, ground, air, breakables, spots };
}

export type Masonry = ReturnType<typeof build>;

export function doorway(side: number, [one, other]: Door, width: number): Point[] {
  const { x, y } = roomCorner(side, one);
  return range(width).flatMap((across) =>
    other === one + 1
      ? range(WALL_X).map((along) => ({
          x: x + ROOM_WIDTH + along,
          y: y + (ROOM_HEIGHT - width) / 2 + across,
        }))
      : range(WALL_Y).map((along) => ({
          x: x + (ROOM_WIDTH - width) / 2 + across,
          y: y + ROOM_HEIGHT + along,
        })),
  );
}

function gridOf(tiles: readonly string[], width: number, blocking: string): TileGrid {
  const free = tiles.map((tile) => !blocking.includes(tile));
  return {
    width,
    height: tiles.length / width,
    blocks: (x, y) => !free[y * width + x],
    setFree(x, y, isFree) {
      free[y * width + x] = isFree;
    },
  };
}
