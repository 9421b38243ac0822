import type { Grid } from '@/lib/engine/grid';
import { clamp, floor } from '@/lib/engine/math';
import type { MonsterId } from '../../content/monsters';
import { ROOM_HEIGHT, ROOM_WIDTH } from '../../content/rooms';
import type { ThemeId } from '../../content/themes';
import type { Breakable, Point } from '../state';

/** The thickness of the walls between rooms, in tiles. Those across show a face, and need more. */
export const WALL_X = 2;
export const WALL_Y = 3;
export const PITCH_X = ROOM_WIDTH + WALL_X;
export const PITCH_Y = ROOM_HEIGHT + WALL_Y;

/** Rooms are numbered row by row. The lower number comes first. */
export type Door = readonly [number, number];

/** A floor as it is generated. It never changes, and so is never saved. */
export interface Level {
  readonly theme: ThemeId;
  /** Rooms along each side. */
  readonly side: number;
  readonly width: number;
  readonly height: number;
  /** Row by row, in the characters of the room templates. */
  readonly tiles: readonly string[];
  readonly doors: readonly Door[];
  /** What stops feet, and what stops shots and looks. */
  readonly ground: Grid;
  readonly air: Grid;
  readonly start: Point;
  readonly trapdoor: Point;
  readonly key: Point | null;
  readonly merchant: Point | null;
  readonly chests: readonly Point[];
  readonly breakables: readonly Breakable[];
  readonly monsters: readonly (Point & { readonly type: MonsterId })[];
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
