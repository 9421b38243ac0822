import { ALPHA } from '@/lib/canvas/voxels/colour';
import type { Sprite } from '@/lib/canvas/voxels/sprite';
import { type Frame, OPAQUE, shade } from './frame';

/** A sprite with its place in the picture. */
export interface Billboard {
  sprite: Sprite;
  /** Where its anchor is, in pixels. */
  x: number;
  y: number;
  /** Pixels of the picture per pixel of the sprite. */
  scale: number;
  /** In tiles ahead. Columns whose wall is nearer hide it. */
  depth: number;
  /** From 0 to 256. */
  light: number;
  haze: number;
}

const MAX_WIDTH = 2048;
/** An entry of `shadedRow` that stays empty, for hidden columns. */
const HIDDEN = MAX_WIDTH - 1;

const sourceColumns = new Int32Array(MAX_WIDTH);
/** One row of the sprite: negative where solid, positive where sheer, 0 where empty. */
const shadedRow = new Int32Array(MAX_WIDTH);

export function blit(frame: Frame, board: Billboard): void {
  const { sprite, scale } = board;
  const { pixels, width, depths } = frame;
  const left = board.x - sprite.anchorX * scale;
  const top = board.y - sprite.anchorY * scale;
  let first = width;
  let end = 0;
  const rightEdge = Math.min(width, Math.ceil(left + sprite.width * scale));
  for (let x = Math.max(0, Math.ceil(left)); x < rightEdge; x++) {
    const isVisible = board.depth < (depths[x] ?? 0);
    sourceColumns[x] = isVisible ? (x - left) / scale : HIDDEN;
    first = isVisible ? Math.min(first, x) : first;
    end = isVisible ? x + 1 : end;
  }

  const bottom = first < end ? Math.min(frame.height, Math.ceil(top + sprite.height * scale)) : 0;
  for (let y = Math.max(0, Math.ceil(top)); y < bottom; ) {
    const row = Math.floor((y - top) / scale);
    const start = row * sprite.width;
    let from = 0;
    let to = sprite.width;
    while (from < to && sprite.pixels[start + from] === 0) {
      from++;
    }
    while (to > from && sprite.pixels[start + to - 1] === 0) {
      to--;
    }
    shadeRow(board, start, from, to);
    const fromX = Math.max(first, Math.ceil(left + from * scale));
    const toX = Math.min(end, Math.ceil(left + to * scale));
    // A magnified row is shaded once and copied several times.
    const nextRowAt = Math.min(bottom, Math.max(y + 1, Math.ceil(top + (row + 1) * scale)));
    for (; y < nextRowAt; y++) {
      copyRow(pixels, y * width, fromX | 0, toX | 0);
    }
  }
}

function shadeRow(
  { sprite, light, haze }: Billboard,
  start: number,
  from: number,
  to: number,
): void {
  const { pixels } = sprite;
  const row = shadedRow;
  // Rounding may reach one column past either end.
  row[Math.max(0, from - 1)] = 0;
  row[to] = 0;
  for (let column = from; column < to; column++) {
    const pixel = pixels[start + column] ?? 0;
    const alpha = pixel >>> 24;
    if (alpha === ALPHA.solid) {
      row[column] = shade(pixel, light, haze);
    } else {
      row[column] = alpha === ALPHA.glowing ? pixel | OPAQUE : pixel;
    }
  }
}

function copyRow(pixels: Int32Array, start: number, from: number, to: number): void {
  // In locals, the compiler knows that they stay the same throughout the loop.
  const row = shadedRow;
  const sources = sourceColumns;
  for (let x = from; x < to; x++) {
    const pixel = row[sources[x] ?? HIDDEN] ?? 0;
    if (pixel < 0) {
      pixels[start + x] = pixel;
    } else if (pixel > 0) {
      const behind = pixels[start + x] ?? 0;
      pixels[start + x] = (((pixel >> 1) & 0x7f7f7f) + ((behind >> 1) & 0x7f7f7f)) | OPAQUE;
    }
  }
}
