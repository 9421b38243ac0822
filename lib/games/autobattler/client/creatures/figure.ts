import { bake, type Pen } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { CREATURES } from '../../content/monsters';
import type { Side } from '../../rules/combat/hexes';
import { polygon, stroke, TURN, within } from '../art/brushes';
import { CREAM, darker, INK, lighter, SIDE_COLOURS, STAR_COLOURS } from '../art/palette';
import { paintItem } from '../art/pieces';
import type { Look } from '../attention';
import type { Pose } from './poses';
import { Puppet } from './puppet';

// Lengths are in figures' widths, from the middle of the hex.

/** A creature's height, by its stars. */
const HEIGHTS = [0.94, 1.07, 1.2];
/** In a fight they stand shoulder to shoulder, and are a little smaller. */
const CROWDED = 0.92;
const FEET_Y = 0.08;
/** The square that holds the base, the stars and the items. */
const PLATE = 1.3;

/** A creature as it stands in the arena: on its team's base, with its stars and items. */
export class Figure {
  readonly puppet: Puppet;
  readonly height: number;
  private readonly base: HTMLCanvasElement;
  private readonly badges: HTMLCanvasElement | undefined;

  /** In a fight, the bars take the stars' place, and the items move up, off the heads of the next row. */
  constructor(look: Look, side: Side, pixels: number, isFighting: boolean) {
    const size = Math.ceil(PLATE * pixels);
    const plate = (paint: (pen: Pen) => void) =>
      bake(size, size, (pen) => within(pen, size / 2, size / 2, size / PLATE, () => paint(pen)));
    const hasStars = !isFighting && CREATURES[look.kind].cost > 0;
    this.height = (HEIGHTS[look.stars - 1] ?? 1) * (isFighting ? CROWDED : 1);
    this.puppet = new Puppet(look.kind, look.stars, pixels * this.height);
    this.base = plate((pen) => paintBase(pen, side));
    this.badges =
      hasStars || look.items.length > 0
        ? plate((pen) => {
            paintItems(pen, look, isFighting ? 0.12 : 0.52, isFighting ? 0.095 : 0.12);
            paintStars(pen, hasStars ? look.stars : 0, 0.31, 0.12);
          })
        : undefined;
  }

  drawBase(pen: Pen, x: number, y: number): void {
    pen.drawImage(this.base, x - PLATE / 2, y - PLATE / 2, PLATE, PLATE);
  }

  /** `facing` is 1 for right and -1 for left. */
  drawCreature(pen: Pen, x: number, y: number, facing: number, pose: Pose, scale = 1): void {
    pen.save();
    pen.transform(facing * this.height * scale, 0, 0, this.height * scale, x, y + FEET_Y);
    this.puppet.draw(pen, pose);
    pen.restore();
  }

  drawBadges(pen: Pen, x: number, y: number): void {
    if (this.badges) {
      pen.drawImage(this.badges, x - PLATE / 2, y - PLATE / 2, PLATE, PLATE);
    }
  }
}

/** The player's is a light disc and the opponent's a dark ring of spikes, so colour is not the only cue. */
export function paintBase(pen: Pen, side: Side): void {
  const colour = SIDE_COLOURS[side];
  const slab = (y: number, size: number, fill: string, edge: string) => {
    pen.save();
    pen.translate(0, y);
    pen.scale(size, size * 0.52);
    if (side === 0) {
      pen.beginPath();
      pen.arc(0, 0, 0.47, 0, TURN);
    } else {
      polygon(pen, 0, 0, 20, 0.57, 0.4);
    }
    pen.restore();
    pen.fillStyle = fill;
    pen.fill();
    stroke(pen, 0.03, edge);
  };
  slab(0.16, 1, darker(colour, 0.45), INK);
  slab(0.08, 1, side === 0 ? lighter(colour, 0.75) : colour, INK);
  slab(0.08, side === 0 ? 0.82 : 0.62, side === 0 ? colour : darker(colour, 0.6), '#0000');
}

export function paintStars(pen: Pen, stars: number, y: number, radius: number): void {
  for (const star of range(stars)) {
    polygon(pen, (star - (stars - 1) / 2) * radius * 1.8, y, 10, radius, radius / 2);
    stroke(pen, radius * 0.45, INK);
    pen.fillStyle = STAR_COLOURS[stars - 1] ?? CREAM;
    pen.fill();
  }
}

export function paintItems(pen: Pen, { items }: Look, y: number, half: number): void {
  items.forEach((item, index) => {
    within(pen, (index - (items.length - 1) / 2) * 2 * half, y, half, () => paintItem(pen, item));
  });
}
