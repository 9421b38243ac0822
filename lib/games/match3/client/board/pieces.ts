// Draws the pieces: at rest, or at some second of a scene. It keeps no state.
import { easeBack, easeInOut, easeOut } from '@/lib/canvas/easing';
import { clamp, mix } from '@/lib/engine/math';
import { type Board, type Cell, isPlain, type Piece } from '../../rules/board';
import type { Burst } from '../../rules/burst';
import type { Drop } from '../../rules/gravity';
import type { Swap } from '../../rules/matches';
import {
  BOUNCE_SECONDS,
  fallenAfter,
  fallSeconds,
  POP_SECONDS,
  type Scene,
  type Still,
} from '../scenes';
import { drawPiece, drawPieceBetween, type Easel, stamp } from './easel';

/** In cells. */
const BOUNCE_HEIGHT = 0.09;

export function drawJelly(
  { pen, sprites }: Easel,
  { cells }: Board,
  layersOf: (cell: Cell) => number | undefined,
): void {
  for (const cell of cells) {
    const layers = layersOf(cell);
    if (layers) {
      stamp(pen, sprites.jelly(layers), cell.x, cell.y);
    }
  }
}

export function drawStill(
  easel: Easel,
  { cells }: Board,
  { pieces }: Still,
  except: readonly (Cell | undefined)[],
): void {
  for (const cell of cells) {
    if (!except.includes(cell)) {
      drawPiece(easel, pieces[cell.index], cell.x, cell.y);
    }
  }
}

export function drawScene(easel: Easel, board: Board, scene: Scene, seconds: number): void {
  const { step, before, after, timeOf } = scene;
  const share = clamp(seconds / scene.seconds, 0, 1);
  drawJelly(
    easel,
    board,
    (cell) => (seconds < (timeOf.get(cell) ?? 0) ? before : after).jelly[cell.index],
  );

  switch (step.kind) {
    case 'swap':
      drawSwap(easel, board, before, step, easeInOut(share));
      break;
    case 'refusal':
      drawSwap(easel, board, before, step, 0.8 * Math.sin(share * Math.PI));
      break;
    case 'burst':
      drawChanges(easel, board, scene, seconds);
      drawGathering(easel, before, step.burst, seconds);
      break;
    case 'finale':
    case 'bomb':
      drawChanges(easel, board, scene, seconds);
      break;
    case 'fall':
      drawFall(easel, board, after, step.drops, seconds);
      break;
    case 'deliver':
      drawStill(easel, board, after, []);
      for (const { index, x, y } of step.cells) {
        drawPiece(easel, before.pieces[index], x, y + share * share * 0.7, 1.2 * (1 - share ** 3));
      }
      break;
    case 'spread': {
      const { from, to } = step;
      const way = easeOut(share);
      drawStill(easel, board, before, []);
      drawPiece(
        easel,
        after.pieces[to.index],
        mix(from.x, to.x, way),
        mix(from.y, to.y, way),
        easeBack(share),
      );
      break;
    }
    case 'convey':
      drawConveying(easel, board, before, easeInOut(share));
      break;
    case 'burn':
      drawStill(easel, board, after, step.cells);
      for (const { index, x, y } of step.cells) {
        drawPiece(easel, after.pieces[index], x, y, 1 + 0.22 * Math.sin(share * Math.PI));
      }
      break;
    case 'hammer':
    case 'moves':
      drawStill(easel, board, after, []);
      break;
    case 'shuffle':
      drawShuffle(easel, board, share < 0.5 ? before : after, share);
      break;
  }
}

/** The gem that the player moves passes over the other. */
export function drawSwap(
  easel: Easel,
  board: Board,
  still: Still,
  { from, to }: Swap,
  way: number,
) {
  const lift = 0.16 * Math.sin(way * Math.PI);
  drawStill(easel, board, still, [from, to]);
  drawPiece(
    easel,
    still.pieces[to.index],
    mix(to.x, from.x, way),
    mix(to.y, from.y, way),
    1 - lift,
  );
  drawPiece(
    easel,
    still.pieces[from.index],
    mix(from.x, to.x, way),
    mix(from.y, to.y, way),
    1 + lift,
  );
}

/** Each cell changes at its own second, and what is there afterwards pops up. */
function drawChanges(easel: Easel, { cells }: Board, scene: Scene, seconds: number): void {
  for (const cell of cells) {
    const { index, x, y } = cell;
    const since = seconds - (scene.timeOf.get(cell) ?? Number.POSITIVE_INFINITY);
    const [before, after] = [scene.before.pieces[index], scene.after.pieces[index]];
    if (since < 0 || before === after) {
      drawPiece(easel, before, x, y);
    } else {
      drawPiece(easel, after, x, y, mix(0.6, 1, easeBack(Math.min(1, since / POP_SECONDS))));
    }
  }
}

/** The gems of a long match rush into the special that they become. */
function drawGathering(easel: Easel, { pieces }: Still, { births }: Burst, seconds: number): void {
  const way = seconds / POP_SECONDS;
  for (const { cell, match } of way < 1 ? births : []) {
    for (const { index, x, y } of match.cells.filter((other) => !pieces[other.index]?.isLocked)) {
      drawPiece(easel, pieces[index], mix(x, cell.x, way), mix(y, cell.y, way), 1 - way * way);
    }
  }
}

function drawFall(
  easel: Easel,
  board: Board,
  after: Still,
  drops: readonly Drop[],
  seconds: number,
) {
  for (const drop of drops) {
    const { to, fromY, entryY } = drop;
    const piece = after.pieces[to.index];
    const bounce = (seconds - fallSeconds(drop)) / BOUNCE_SECONDS;
    const y =
      bounce < 0
        ? fromY + fallenAfter(seconds)
        : to.y - BOUNCE_HEIGHT * Math.sin(Math.min(1, bounce) * Math.PI);
    if (piece && bounce < 0 && (entryY !== null || to.portal)) {
      drawFalling(easel, piece, to, y, (entryY ?? -Infinity) - 0.5, Infinity);
    } else {
      drawPiece(easel, piece, to.x, y);
    }
  }
  drawStill(
    easel,
    board,
    after,
    drops.map(({ to }) => to),
  );
}

/** Rows count up the lane from `cell`. What is still beyond a portal shows at its entrance. */
function drawFalling(
  easel: Easel,
  piece: Piece,
  cell: Cell,
  y: number,
  topY: number,
  bottomY: number,
): void {
  const { x, portal } = cell;
  const edgeY = portal ? portal.exit.y - 0.5 : -Infinity;
  drawPieceBetween(easel, piece, { x, y }, Math.max(topY, edgeY), bottomY);
  if (portal && y < portal.exit.y) {
    const { entrance, exit } = portal;
    const shift = entrance.y + 1 - exit.y;
    drawFalling(easel, piece, entrance, y + shift, topY + shift, entrance.y + 0.5);
  }
}

/** The piece at the end of an open belt sinks away, and comes up at its start. */
function drawConveying(easel: Easel, board: Board, still: Still, way: number): void {
  drawStill(easel, board, still, board.belts.flat());
  for (const belt of board.belts) {
    belt.forEach((from, place) => {
      const to = belt[(place + 1) % belt.length] as Cell;
      const piece = still.pieces[from.index];
      if (Math.hypot(to.x - from.x, to.y - from.y) === 1) {
        drawPiece(easel, piece, mix(from.x, to.x, way), mix(from.y, to.y, way));
      } else {
        drawPiece(easel, piece, from.x, from.y, 1 - way);
        drawPiece(easel, piece, to.x, to.y, way);
      }
    });
  }
}

/** The plain gems whirl into the middle and out again. */
function drawShuffle(easel: Easel, board: Board, still: Still, share: number): void {
  const plain = board.cells.filter(
    ({ index }) => still.pieces[index] && isPlain(still.pieces[index]),
  );
  const [middleX, middleY] = [(board.width - 1) / 2, (board.height - 1) / 2];
  const spread = easeInOut(Math.abs(1 - 2 * share));
  const angle = easeInOut(share) * 2 * Math.PI;
  const [sine, cosine] = [Math.sin(angle) * spread, Math.cos(angle) * spread];

  drawStill(easel, board, still, plain);
  for (const { index, x, y } of plain) {
    const [dx, dy] = [x - middleX, y - middleY];
    drawPiece(
      easel,
      still.pieces[index],
      middleX + dx * cosine - dy * sine,
      middleY + dx * sine + dy * cosine,
      mix(0.4, 1, spread),
    );
  }
}
