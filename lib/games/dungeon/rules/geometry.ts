import { atan2, cos, sin, wrapAngle } from '@/lib/engine/angles';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { abs, floor, hypot } from '@/lib/engine/math';
import type { Point } from './state';

export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y);
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function ahead(from: Point, angle: number, length: number): Point {
  return { x: from.x + cos(angle) * length, y: from.y + sin(angle) * length };
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function isWithinArc(angle: number, middle: number, arc: number): boolean {
  return abs(wrapAngle(angle - middle)) <= arc / 2;
}

export function isClear(grid: Grid, from: Point, to: Point): boolean {
  return freeShare(grid, from.x, from.y, to.x, to.y) === 1;
}

export function nearest<T extends Point>(from: Point, candidates: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    if (!best || distance(from, candidate) < distance(from, best)) {
      best = candidate;
    }
  }
  return best;
}

/** Against walls every body is a square of this half width, so that all fit through one tile. */
const BODY = 0.3;

export function fits(grid: Grid, x: number, y: number): boolean {
  const left = floor(x - BODY);
  const right = floor(x + BODY);
  const top = floor(y - BODY);
  const bottom = floor(y + BODY);
  return !(
    grid.blocks(left, top) ||
    grid.blocks(right, top) ||
    grid.blocks(left, bottom) ||
    grid.blocks(right, bottom)
  );
}

/** Moves by less than a tile, sliding along walls. False if one was in the way. */
export function slide(grid: Grid, body: Point, byX: number, byY: number): boolean {
  const isFreeX = fits(grid, body.x + byX, body.y);
  body.x += isFreeX ? byX : 0;
  const isFreeY = fits(grid, body.x, body.y + byY);
  body.y += isFreeY ? byY : 0;
  return isFreeX && isFreeY;
}

/** A spot that can be walked to in a straight line, as near to the wanted one as there is. */
export function spotTowards(grid: Grid, from: Point, angle: number, length: number): Point {
  for (let reach = length; reach > 0; reach -= 0.4) {
    const spot = ahead(from, angle, reach);
    if (isClear(grid, from, spot) && fits(grid, spot.x, spot.y)) {
      return spot;
    }
  }
  return pointOf(from);
}
