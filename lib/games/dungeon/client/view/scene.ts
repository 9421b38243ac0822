import type { Pen } from '@/lib/canvas/surface';
import type { Point } from '../../rules/state';
import type { World } from '../../rules/world';
import { disc, type Sprite, stamp, TILE } from '../art/sprite';
import type { Effects } from './effects';

/** The part of the floor that is on screen, in art pixels. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** What every painter gets for one picture. The pen draws in the floor's art pixels. */
export interface Scene {
  readonly pen: Pen;
  readonly world: World;
  readonly effects: Effects;
  readonly frame: Frame;
  /** The run's tick, with the fraction since. */
  readonly time: number;
  /** Where a body is between its last two ticks, in art pixels. */
  placeOf(body: Point): Point;
  /** Queues something upright, to be drawn from back to front by `y`. */
  upright(y: number, paint: () => void): void;
  light(x: number, y: number, radius: number, colour: string): void;
}

/** Feet are drawn this far below a body's middle, and shots this far above it, in pixels. */
export const FOOT = 4;
export const FLIGHT_HEIGHT = 3;

export function inPixels({ x, y }: Point): Point {
  return { x: x * TILE, y: y * TILE };
}

/** For a point in tiles, with room for whatever reaches into the picture from there. */
export function isShown({ frame }: Scene, { x, y }: Point): boolean {
  const margin = 4 * TILE;
  return (
    Math.abs(x * TILE - frame.left - frame.width / 2) < frame.width / 2 + margin &&
    Math.abs(y * TILE - frame.top - frame.height / 2) < frame.height / 2 + margin
  );
}

export function cycle(frames: readonly Sprite[], position: number): Sprite {
  return frames[Math.floor(position) % frames.length] as Sprite;
}

export function castShadow(pen: Pen, x: number, y: number, radius: number): void {
  stamp(pen, disc(radius, Math.ceil(radius / 2.6), '#0c082060'), x, y - 1);
}
