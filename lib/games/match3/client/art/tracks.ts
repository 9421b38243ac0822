// Conveyors and portals, each painted round the origin of its cell.
import type { Pen } from '@/lib/canvas/surface';
import { TURN } from '@/lib/engine/angles';
import { range } from '@/lib/engine/math';
import type { Board } from '../../rules/board';
import type { Level } from '../../rules/level';
import { directionOf, ENTRANCE_SIGNS, EXIT_SIGNS, trackAt } from '../../rules/tracks';
import { apart, box, fill, inscribe, linear, oval, polygon, stroke, tile } from './brush';
import { INK } from './obstacles';

export const TURNS = { right: 0, down: 0.25, left: 0.5, up: 0.75 };
/** In degrees, so that neighbouring pairs differ clearly. */
const HUE_STEP = 67;

/** What lies under pieces and jelly. */
export function paintTrackBed(pen: Pen, sign: string): void {
  const direction = directionOf(sign);
  if (direction) {
    apart(pen, () => {
      pen.rotate(TURNS[direction] * TURN);
      fill(pen, tile(1, 0.04), '#59617f');
      for (const index of range(5)) {
        fill(pen, box(-0.47 + index * 0.2, -0.5, 0.05, 1), '#343a52');
      }
    });
  }
}

/** What lies on top, along the cell's edges. */
export function paintTrackMarks(pen: Pen, sign: string): void {
  const direction = directionOf(sign);
  apart(pen, () => {
    if (direction) {
      pen.rotate(TURNS[direction] * TURN);
      paintBeltMarks(pen);
    } else if (ENTRANCE_SIGNS.includes(sign)) {
      paintPortal(pen, ENTRANCE_SIGNS.indexOf(sign), 1);
    } else if (EXIT_SIGNS.includes(sign)) {
      paintPortal(pen, EXIT_SIGNS.indexOf(sign), -1);
    }
  });
}

/** With the pen counting in cells from the middle of the top left one. */
export function paintTracks(
  pen: Pen,
  { cells }: Board,
  tracks: Level['tracks'],
  paint: typeof paintTrackBed,
): void {
  for (const cell of tracks ? cells : []) {
    apart(pen, () => {
      pen.translate(cell.x, cell.y);
      paint(pen, trackAt(tracks, cell));
    });
  }
}

function paintBeltMarks(pen: Pen): void {
  for (const y of [-0.455, 0.455]) {
    for (const x of [-0.24, 0.24]) {
      const chevron = polygon([
        [x - 0.13, y - 0.085],
        [x + 0.15, y],
        [x - 0.13, y + 0.085],
        [x - 0.07, y],
      ]);
      stroke(pen, chevron, INK, 0.06);
      fill(pen, chevron, '#ffd23e');
    }
  }
}

/** `side` is 1 for the lower edge and -1 for the upper. A pair shares its colour and its letter. */
function paintPortal(pen: Pen, pair: number, side: 1 | -1): void {
  const shade = (lightness: number, alpha = 1) =>
    `hsl(${175 + pair * HUE_STEP} 100% ${lightness}% / ${alpha})`;
  const y = side * 0.49;
  fill(
    pen,
    box(-0.44, Math.min(y, side * 0.1), 0.88, 0.39),
    linear(pen, [0, y], [0, side * 0.1], shade(70, 0.6), shade(70, 0)),
  );
  const mouth = oval(0, y, 0.45, 0.1);
  stroke(pen, mouth, INK, 0.12);
  fill(pen, mouth, side > 0 ? INK : '#fff');
  stroke(pen, mouth, shade(66), 0.06);
  const badge = oval(0, y + side * 0.03, 0.165);
  stroke(pen, badge, INK, 0.06);
  fill(pen, badge, shade(78));
  inscribe(pen, ENTRANCE_SIGNS.charAt(pair), [0, y + side * 0.03], 0.27, INK);
}
