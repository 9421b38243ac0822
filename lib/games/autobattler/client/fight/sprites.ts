import { bake, type Pen } from '@/lib/canvas/surface';
import type { Fighter } from '../../rules/combat/fighter';
import { disc, outwards, polygon, within } from '../art/brushes';
import { lighter, SIDE_COLOURS } from '../art/palette';
import { paintToken } from '../art/pieces';
import { type Point, TOKEN_SIZE } from '../layout';

/** In hexes' widths. */
export const BASE_RADIUS = 0.58;
const GLOW_PIXELS = 96;

const glows = new Map<string, HTMLCanvasElement>();

function bakeSquare(pixels: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  return bake(pixels, pixels, (pen) =>
    within(pen, pixels / 2, pixels / 2, pixels / 2, () => paint(pen)),
  );
}

export function bakeTokens(fighters: readonly Fighter[], pixelsPerHex: number) {
  return fighters.map(({ unit }) =>
    bakeSquare(Math.ceil(TOKEN_SIZE * pixelsPerHex), (pen) => paintToken(pen, unit)),
  );
}

/** By side. The player's units stand on a disc and the opponent's on spikes, so colour is not the only cue. */
export function bakeBases(pixelsPerHex: number) {
  return SIDE_COLOURS.map((colour, side) =>
    bakeSquare(Math.ceil(2 * BASE_RADIUS * pixelsPerHex), (pen) => {
      if (side === 0) {
        disc(pen, 0, 0, 0.88, colour);
      } else {
        polygon(pen, 0, 0, 24, 1, 0.83);
        pen.fillStyle = colour;
        pen.fill();
      }
    }),
  );
}

export function drawGlow(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  const glow =
    glows.get(colour) ??
    bakeSquare(GLOW_PIXELS, (brush) =>
      disc(
        brush,
        0,
        0,
        1,
        outwards(brush, 0, 0, 1, lighter(colour, 0.7), `${colour}bb`, `${colour}44`, `${colour}00`),
      ),
    );
  glows.set(colour, glow);
  pen.drawImage(glow, x - radius, y - radius, 2 * radius, 2 * radius);
}
