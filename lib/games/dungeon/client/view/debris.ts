import { bake, type Pen, penFor } from '@/lib/canvas/surface';
import type { Point } from '../../rules/state';
import type { Sprite } from '../art/sprite';
import type { Frame } from './scene';

/** In pixels: a patch's side, and how far a stain may reach beyond it. */
const PATCH = 128;
const MARGIN = 32;
const SIZE = PATCH + 2 * MARGIN;

/**
 * The stains that stay on a floor. They lie on small canvases of their own, since a browser copies
 * a whole canvas that is drawn from after a change, and a fight changes one in every frame.
 */
export class Debris {
  private readonly patches = new Map<number, Point & { sprite: Sprite; pen: Pen }>();

  /** It draws in the floor's pixels, around this point. */
  penAt({ x, y }: Point): Pen {
    const [column, row] = [Math.floor(x / PATCH), Math.floor(y / PATCH)];
    const key = (row << 8) + column;
    let patch = this.patches.get(key);
    if (!patch) {
      const sprite = bake(SIZE, SIZE, () => undefined);
      patch = { x: column * PATCH - MARGIN, y: row * PATCH - MARGIN, sprite, pen: penFor(sprite) };
      patch.pen.translate(-patch.x, -patch.y);
      this.patches.set(key, patch);
    }
    return patch.pen;
  }

  paint(pen: Pen, { left, top, width, height }: Frame): void {
    for (const { x, y, sprite } of this.patches.values()) {
      if (x + SIZE > left && x < left + width && y + SIZE > top && y < top + height) {
        pen.drawImage(sprite, x, y);
      }
    }
  }
}
