import type { Pen, SurfaceSize } from '@/lib/canvas/surface';
import type { Piece } from '../../rules/board';
import { countObstacle, isPlain, LEGEND, parseLayout, takesColour } from '../../rules/board';
import type { Level } from '../../rules/level';
import { type CellState, pieceIn } from '../../rules/race';
import { box, stroke } from '../art/brush';
import type { Skin } from '../art/skins';
import { Sprites } from '../art/sprites';
import { paintTray } from '../art/tray';
import { drawPiece, type Easel, stamp } from '../board/easel';
import { drawJelly } from '../board/pieces';

/** Room for the rim on each side, in cells. */
const MARGIN = 0.27;
/** Plain gems are drawn faint and small: they only stand for whatever will be dealt. */
const PLAIN_GEM = { alpha: 0.5, scale: 0.72 };
const MAX_SPRITE_SETS = 12;

const spriteSets = new Map<string, Sprites>();

/** Where a layout lies in a square, in shares of its side. */
export function fitLayout(layout: Level['layout']) {
  const [width, height] = [layout[0]?.length ?? 0, layout.length];
  const cell = 1 / (Math.max(width, height) + 2 * MARGIN);
  return { width, height, cell, left: (1 - width * cell) / 2, top: (1 - height * cell) / 2 };
}

/** A level as it is planned, on a square canvas. */
export function paintSketch(
  pen: Pen,
  { width: side }: SurfaceSize,
  { layout, gemKinds }: Pick<Level, 'layout' | 'gemKinds'>,
  skin: Skin,
): void {
  const { board, easel } = layTray(pen, side, layout, skin);
  for (const { x, y, piece, jelly } of board.cells) {
    const colour = (x + 2 * y + (y >> 1) + (x >> 2)) % gemKinds;
    drawContent(easel, takesColour(piece) ? { ...piece, colour } : piece, jelly, x, y);
  }
}

/** A board in play, on a square canvas. */
export function paintStill(
  pen: Pen,
  { width: side }: SurfaceSize,
  layout: Level['layout'],
  cells: readonly CellState[],
  skin: Skin,
): void {
  const { board, easel } = layTray(pen, side, layout, skin);
  drawJelly(easel, board, ({ index }) => cells[index]?.[4]);
  for (const { index, x, y } of board.cells) {
    drawPiece(easel, cells[index] && pieceIn(cells[index]), x, y);
  }
}

/** Leaves the pen counting in cells. */
function layTray(pen: Pen, side: number, layout: Level['layout'], skin: Skin) {
  const { cell, left, top } = fitLayout(layout);
  const board = parseLayout(layout);
  pen.setTransform(cell * side, 0, 0, cell * side, left * side, top * side);
  paintTray(pen, board, skin, countObstacle(board, 'relic') > 0);
  pen.translate(0.5, 0.5);
  return { board, easel: { pen, sprites: spritesFor(skin, cell * side) } };
}

/** One sign of a layout, for the palette. */
export function paintSwatch(pen: Pen, { width }: SurfaceSize, sign: string, skin: Skin): void {
  const [piece, jelly] = LEGEND[sign] ?? [];
  const easel = { pen, sprites: spritesFor(skin, width) };
  pen.setTransform(width, 0, 0, width, width / 2, width / 2);
  if (!piece) {
    pen.setLineDash([0.1, 0.14]);
    stroke(pen, box(-0.38, -0.38, 0.76, 0.76, 0.14), '#aeb4d6', 0.06);
  } else if (jelly) {
    stamp(pen, easel.sprites.jelly(jelly), 0, 0, 0.9);
  } else {
    drawPiece(easel, takesColour(piece) ? { ...piece, colour: 1 } : piece, 0, 0, 0.92);
  }
}

function drawContent(easel: Easel, piece: Piece, jelly: number, x: number, y: number): void {
  const { pen, sprites } = easel;
  const { alpha, scale } = isPlain(piece) ? PLAIN_GEM : { alpha: 1, scale: jelly > 0 ? 0.8 : 1 };
  if (jelly > 0) {
    stamp(pen, sprites.jelly(jelly), x, y);
  }
  pen.globalAlpha = alpha;
  drawPiece(easel, piece, x, y, scale);
  pen.globalAlpha = 1;
}

/** Shared, because a list shows many boards of few sizes, and each stroke repaints the board. */
function spritesFor({ cut }: Skin, cellPixels: number): Sprites {
  const pixels = Math.ceil(cellPixels);
  const key = `${cut}${pixels}`;
  const sprites = spriteSets.get(key) ?? new Sprites(cut, pixels);
  if (spriteSets.size >= MAX_SPRITE_SETS) {
    spriteSets.clear();
  }
  spriteSets.set(key, sprites);
  return sprites;
}
