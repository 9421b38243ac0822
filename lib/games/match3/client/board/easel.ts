import type { Pen } from '@/lib/canvas/surface';
import type { Piece } from '../../rules/board';
import { SPRITE_SPAN, type Sprites } from '../art/sprites';

/** A pen that counts in cells, with (0, 0) in the middle of the top left one, and its sprites. */
export interface Easel {
  readonly pen: Pen;
  readonly sprites: Sprites;
}

export function stamp(pen: Pen, sprite: HTMLCanvasElement, x: number, y: number, scale = 1): void {
  const span = SPRITE_SPAN * scale;
  pen.drawImage(sprite, x - span / 2, y - span / 2, span, span);
}

export function drawPiece(
  { pen, sprites }: Easel,
  piece: Piece | undefined,
  x: number,
  y: number,
  scale = 1,
): void {
  if (piece && piece.kind !== 'empty') {
    stamp(pen, sprites.piece(piece), x, y, scale);
  }
}

/** Draws only what lies below the line at `topY`. */
export function drawPieceBelow(
  { pen, sprites }: Easel,
  piece: Piece,
  x: number,
  y: number,
  topY: number,
): void {
  const sprite = sprites.piece(piece);
  const hidden = Math.max(0, (topY - (y - SPRITE_SPAN / 2)) / SPRITE_SPAN);
  if (hidden < 1) {
    const { width, height } = sprite;
    const [left, top] = [x - SPRITE_SPAN / 2, y + SPRITE_SPAN * (hidden - 0.5)];
    pen.drawImage(
      sprite,
      0,
      height * hidden,
      width,
      height * (1 - hidden),
      left,
      top,
      SPRITE_SPAN,
      SPRITE_SPAN * (1 - hidden),
    );
  }
}
