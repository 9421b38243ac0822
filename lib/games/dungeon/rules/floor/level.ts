import type { Grid } from '@/lib/engine/grid';
import { clamp, floor, range } from '@/lib/engine/math';
import { ROOM_HEIGHT, ROOM_WIDTH } from '../../content/rooms';
import type { ShrineId } from '../../content/shrines';
import type { ThemeId } from '../../content/themes';
import type { Breakable, Point, Spawn } from '../state';

/** The thickness of the walls between rooms, in tiles. Those across show a face, and need more. */
export const WALL_X = 2;
export const WALL_Y = 3;
export const PITCH_X = ROOM_WIDTH + WALL_X;
export const PITCH_Y = ROOM_HEIGHT + WALL_Y;

/** Rooms are numbered row by row. The lower number comes first. */
export type Door = readonly [number, number];

export interface TileGrid extends Grid {
  setFree(x: number, y: number, isFree: boolean): void;
}

/** A room that seals when it is entered. Its chest appears at `spot` after the last wave. */
export interface Arena {
  readonly room: number;
  readonly spot: Point;
  readonly waves: readonly (readonly Pick<Spawn, 'type' | 'elite'>[])[];
  /** The tiles that the gates close. */
  readonly gates: readonly Point[];
}

export interface Secret {
  readonly room: number;
  /** The middle of the cracked wall's tile. */
  readonly wall: Point;
  /** The room and its doorway, which are rock until the wall breaks. */
  readonly cells: readonly (Point & { readonly tile: string })[];
}

/** A floor as it is generated, and so never saved. Only `setBarriers` changes its tiles and grids. */
export interface Level {
  readonly theme: ThemeId;
  /** Rooms along each side. */
  readonly side: number;
  readonly width: number;
  readonly height: number;
  /** Row by row, in the characters of the room templates. */
  readonly tiles: string[];
  readonly doors: readonly Door[];
  /** What stops feet, and what stops shots and looks. */
  readonly ground: TileGrid;
  readonly air: TileGrid;
  readonly start: Point;
  readonly trapdoor: Point;
  readonly key: Point | null;
  readonly merchant: Point | null;
  readonly chests: readonly Point[];
  readonly breakables: readonly Breakable[];
  readonly monsters: readonly Spawn[];
  readonly arenas: readonly Arena[];
  readonly secret: Secret | null;
  readonly shrine: (Point & { readonly kind: ShrineId }) | null;
}

export function tileAt(level: Pick<Level, 'tiles' | 'width'>, x: number, y: number): string {
  return (x >= 0 && x < level.width && level.tiles[floor(y) * level.width + floor(x)]) || '#';
}

/** The top left tile inside a room. */
export function roomCorner(side: number, room: number): Point {
  return { x: WALL_X + (room % side) * PITCH_X, y: WALL_Y + floor(room / side) * PITCH_Y };
}

export function roomMiddle(side: number, room: number): Point {
  const { x, y } = roomCorner(side, room);
  return { x: x + ROOM_WIDTH / 2, y: y + ROOM_HEIGHT / 2 };
}

export function roomAt(side: number, { x, y }: Point): number {
  const column = clamp(floor((x - WALL_X / 2) / PITCH_X), 0, side - 1);
  return clamp(floor((y - WALL_Y / 2) / PITCH_Y), 0, side - 1) * side + column;
}

export function neighboursOf(doors: readonly Door[], room: number): number[] {
  return doors
    .filter((door) => door.includes(room))
    .map(([one, other]) => (one === room ? other : one));
}

/** The top left corners of a room's tiles. */
export function tilesIn(side: number, room: number): Point[] {
  const { x, y } = roomCorner(side, room);
  return range(ROOM_WIDTH * ROOM_HEIGHT).map((index) => ({
    x: x + (index % ROOM_WIDTH),
    y: y + floor(index / ROOM_WIDTH),
  }));
}

export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** The middles of a room's tiles on which one can stand unhurt. */
export function freeSpotsIn(level: Pick<Level, 'tiles' | 'width' | 'side'>, room: number): Point[] {
  return tilesIn(level.side, room)
    .filter(({ x, y }) => '.,'.includes(tileAt(level, x, y)))
    .map(middleOf);
}

/** Within its walls, and not in a doorway. */
export function isInside(side: number, room: number, { x, y }: Point): boolean {
  const { x: left, y: top } = roomCorner(side, room);
  return x >= left && x < left + ROOM_WIDTH && y >= top && y < top + ROOM_HEIGHT;
}
