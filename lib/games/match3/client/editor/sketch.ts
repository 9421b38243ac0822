import type { Pen, SurfaceSize } from '@/lib/canvas/surface';
import { TURN } from '@/lib/engine/angles';
import type { Board, Cell } from '../../rules/board';
import { countObstacle, isPlain, LEGEND, takesColour } from '../../rules/board';
import type { Level } from '../../rules/level';
import { type CellState, pieceIn } from '../../rules/race';
import { buildBoard, directionOf, type Terrain } from '../../rules/tracks';
import { box, fill, stroke, tile } from '../art/brush';
import type { Skin } from '../art/skins';
import { Sprites } from '../art/sprites';
import { paintTrackBed, paintTrackMarks, paintTracks, TURNS } from '../art/tracks';
import { paintTray } from '../art/tray';
import { drawPiece, type Easel, overGround, stamp } from '../board/easel';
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
  level: Terrain & Pick<Level, 'gemKinds'>,
  skin: Skin,
): void {
  const board = buildBoard(level);
  paintBoard(
    pen,
    side,
    { ...level, board, skin },
    ({ jelly }) => jelly,
    (easel, { x, y, piece }) => {
      const colour = (x + 2 * y + (y >> 1) + (x >> 2)) % level.gemKinds;
      const { alpha, scale } = isPlain(piece) ? PLAIN_GEM : { alpha: 1, scale: 1 };
      pen.globalAlpha = alpha;
      drawPiece(easel, takesColour(piece) ? { ...piece, colour } : piece, x, y, scale);
      pen.globalAlpha = 1;
    },
  );
}

/** A board in play, on a square canvas. */
export function paintStill(
  pen: Pen,
  { width: side }: SurfaceSize,
  { cells, ...terrain }: Terrain & { readonly cells: readonly CellState[] },
  skin: Skin,
): void {
  const board = buildBoard(terrain);
  paintBoard(
    pen,
    side,
    { ...terrain, board, skin },
    ({ index }) => cells[index]?.[4],
    (easel, { index, x, y }) => drawPiece(easel, cells[index] && pieceIn(cells[index]), x, y),
  );
}

function paintBoard(
  pen: Pen,
  side: number,
  { layout, tracks, board, skin }: Terrain & { readonly board: Board; readonly skin: Skin },
  jellyOf: (cell: Cell) => number | undefined,
  drawCell: (easel: Easel, cell: Cell) => void,
): void {
  const { cell, left, top } = fitLayout(layout);
  const easel = overGround({ pen, sprites: spritesFor(skin, cell * side) }, board, jellyOf);
  pen.setTransform(cell * side, 0, 0, cell * side, left * side, top * side);
  paintTray(pen, board, skin, countObstacle(board, 'relic') > 0);
  pen.translate(0.5, 0.5);
  paintTracks(pen, board, tracks, paintTrackBed);
  drawJelly(easel, board, jellyOf);
  for (const one of board.cells) {
    drawCell(easel, one);
  }
  paintTracks(pen, board, tracks, paintTrackMarks);
}

/** One sign of the tracks, for the palette. */
export function paintTrackSwatch(pen: Pen, { width }: SurfaceSize, sign: string): void {
  const scale = 0.74 * width;
  pen.setTransform(scale, 0, 0, scale, width / 2, width / 2);
  fill(pen, tile(1, 0.1), '#353e73');
  paintTrackBed(pen, sign);
  paintTrackMarks(pen, sign);
  pen.rotate(TURNS[directionOf(sign) ?? 'down'] * TURN);
  stroke(pen, new Path2D('M-.2 0H.2M.04-.16L.2 0L.04.16'), '#fff', 0.09);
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
