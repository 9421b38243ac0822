import type { Pen } from '@/lib/canvas/surface';
import { clamp, mix } from '@/lib/engine/math';
import type { Board, Cell, Piece, Place } from '../../rules/board';
import { SPRITE_SPAN, type Sprites } from '../art/sprites';

const SCALE_ON_GROUND = 0.8;

/** A pen that counts in cells, with (0, 0) in the middle of the top left one, and its sprites. */
export interface Easel {
  readonly pen: Pen;
  readonly sprites: Sprites;
  /** How large a piece is drawn at this place. */
  readonly scaleAt?: (x: number, y: number) => number;
}

export function stamp(pen: Pen, sprite: HTMLCanvasElement, x: number, y: number, scale = 1): void {
  const span = SPRITE_SPAN * scale;
  pen.drawImage(sprite, x - span / 2, y - span / 2, span, span);
}

export function drawPiece(
  { pen, sprites, scaleAt }: Easel,
  piece: Piece | undefined,
  x: number,
  y: number,
  scale = 1,
): void {
  if (piece && piece.kind !== 'empty') {
    stamp(pen, sprites.piece(piece), x, y, scale * (scaleAt?.(x, y) ?? 1));
  }
}

/** Draws only what lies between the lines at `topY` and `bottomY`. */
export function drawPieceBetween(
  { pen, sprites, scaleAt }: Easel,
  piece: Piece,
  { x, y }: Place,
  topY: number,
  bottomY: number,
): void {
  const sprite = sprites.piece(piece);
  const span = SPRITE_SPAN * (scaleAt?.(x, y) ?? 1);
  const shareAt = (lineY: number) => clamp((lineY - y) / span + 0.5, 0, 1);
  const [from, shown] = [shareAt(topY), shareAt(bottomY) - shareAt(topY)];
  if (shown > 0) {
    const { width, height } = sprite;
    pen.drawImage(
      sprite,
      0,
      height * from,
      width,
      height * shown,
      x - span / 2,
      y + span * (from - 0.5),
      span,
      span * shown,
    );
  }
}

/** Pieces shrink over jelly and conveyors, to let those show, and grow again as they leave. */
export function overGround(
  easel: Easel,
  board: Board,
  jellyOf: (cell: Cell) => number | undefined,
): Easel {
  const { width, height, cells, belts } = board;
  const covered = new Uint8Array(width * height);
  for (const { x, y } of cells.filter(jellyOf).concat(...belts)) {
    covered[y * width + x] = 1;
  }
  const cover = (x: number, y: number) => covered[y * width + x] ?? 0;
  function scaleAt(x: number, y: number): number {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const upper = mix(cover(left, top), cover(left + 1, top), x - left);
    const lower = mix(cover(left, top + 1), cover(left + 1, top + 1), x - left);
    return mix(1, SCALE_ON_GROUND, mix(upper, lower, y - top));
  }
  return covered.includes(1) ? { ...easel, scaleAt } : easel;
}
