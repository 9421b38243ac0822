import type { Pen } from '@/lib/canvas/surface';
import { clamp } from '@/lib/engine/math';
import { landingRow, type Spot, type Tag } from '../../rules/board';
import type { Art } from './art';
import { FRAME, HOLE_RADIUS, HOVER_ROW, type Layout } from './layout';
import { BOARD_COLOURS, DISC_COLOURS } from './palette';
import { CELEBRATION_SECONDS, type Scene } from './scene';

/** Between one disc of the winning line lighting up and the next. */
const LIGHT_UP_SECONDS = 0.09;

/** Draws the scene, back to front. Everything below works in cells. */
export function drawScene(pen: Pen, scene: Scene, art: Art, { cell, left, top }: Layout): void {
  const drawLayer = (layer: HTMLCanvasElement) =>
    pen.drawImage(
      layer,
      -art.inset.x / cell,
      -art.inset.y / cell,
      layer.width / cell,
      layer.height / cell,
    );

  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(cell, 0, 0, cell, left, top);

  drawLayer(art.back);
  drawAim(pen, scene, art);
  drawDiscs(pen, scene, art);
  drawLayer(art.face);
  drawHover(pen, scene, art);

  const last = scene.discs.at(-1);
  if (scene.settledSeconds !== null && scene.board.winningSpots.length > 0) {
    drawWinningLine(pen, scene.board.winningSpots, scene.settledSeconds, cell);
  } else if (scene.settledSeconds !== null && last) {
    ring(pen, last, 0.055, BOARD_COLOURS.glow);
  }
  scene.confetti.draw(pen);
}

/** Lights the aimed column from behind, and shows where the disc would land. */
function drawAim(pen: Pen, { hover, board }: Scene, art: Art): void {
  const row = hover?.isAimed ? landingRow(board, hover.column) : -1;
  if (hover && row >= 0) {
    pen.globalAlpha = 0.13;
    pen.fillStyle = DISC_COLOURS[hover.tag].light;
    pen.fillRect(hover.column, 0, 1, row + 1);
    drawDisc(pen, art, hover.tag, hover.column, row, 0.38);
  }
}

function drawDiscs(pen: Pen, { discs, leaving, board, settledSeconds }: Scene, art: Art): void {
  const { winningSpots, size } = board;
  const dimming = winningSpots.length > 0 ? clamp((settledSeconds ?? 0) / 0.4, 0, 1) * 0.42 : 0;

  for (const disc of discs) {
    const isInLine = winningSpots.some(
      ({ column, row }) => column === disc.column && row === disc.row,
    );
    drawDisc(pen, art, disc.tag, disc.column, disc.y, isInLine ? 1 : 1 - dimming);
  }
  for (const { tag, column, y } of leaving) {
    const distanceToGone = Math.min(y - HOVER_ROW, size.y - 0.2 - y);
    drawDisc(pen, art, tag, column, y, clamp(distanceToGone * 1.5, 0, 1));
  }
}

function drawHover(pen: Pen, { hover, hoverX, shakeSeconds }: Scene, art: Art): void {
  if (!hover) {
    return;
  }
  const x = hoverX + Math.sin(shakeSeconds * 60) * shakeSeconds * 0.4;
  drawDisc(pen, art, hover.tag, x, HOVER_ROW, 1);

  if (hover.isAimed) {
    pen.beginPath();
    pen.moveTo(x + 0.36, -FRAME - 0.03);
    pen.lineTo(x + 0.5, -FRAME + 0.11);
    pen.lineTo(x + 0.64, -FRAME - 0.03);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    pen.lineWidth = 0.075;
    pen.strokeStyle = BOARD_COLOURS.glow;
    pen.stroke();
  }
}

function drawWinningLine(pen: Pen, spots: readonly Spot[], seconds: number, cell: number): void {
  const inOrder = spots.toSorted((a, b) => a.column - b.column || b.row - a.row);
  const liveliness = 1 - seconds / CELEBRATION_SECONDS;

  pen.save();
  pen.shadowColor = BOARD_COLOURS.glow;
  for (const [index, spot] of inOrder.entries()) {
    const litSeconds = seconds - index * LIGHT_UP_SECONDS;
    if (litSeconds > 0) {
      const pulse = Math.cos(litSeconds * 7) * liveliness;
      // Unlike every other length, a blur ignores the pen's scale.
      pen.shadowBlur = cell * (0.32 + 0.16 * pulse);
      ring(pen, spot, 0.085 + 0.025 * pulse, BOARD_COLOURS.glow);
      pen.stroke();
    }
  }
  pen.restore();
}

function drawDisc(pen: Pen, art: Art, tag: Tag, x: number, y: number, opacity: number): void {
  pen.globalAlpha = opacity;
  pen.drawImage(art.discs[tag], x, y, 1, 1);
  pen.globalAlpha = 1;
}

function ring(pen: Pen, { column, row }: Spot, width: number, colour: string): void {
  pen.beginPath();
  pen.arc(column + 0.5, row + 0.5, HOLE_RADIUS + 0.02, 0, 2 * Math.PI);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}
