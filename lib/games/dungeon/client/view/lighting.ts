import { bake, type Pen, penFor } from '@/lib/canvas/surface';
import { cached, disc, dot, stamp } from '../art/sprite';
import type { Frame } from './scene';

/** Light is worked out at half the resolution, which is a quarter of the work. */
const COARSE = 2;
const BANDS = 8;

/** Bands, not a gradient, to match the pixels. */
const pool = cached((radius: number, colour: string) =>
  bake(2 * radius, 2 * radius, (pen) => {
    pen.globalAlpha = 0.125;
    for (let band = 1; band <= BANDS; band++) {
      const size = Math.ceil(radius * (0.2 + (0.8 * band) / BANDS));
      stamp(pen, disc(size, size, colour), radius, radius);
    }
  }),
);

/** Collects a picture's lights, and then darkens whatever they do not reach. */
export class Lighting {
  private readonly canvas = bake(1, 1, () => undefined);
  private readonly pen = penFor(this.canvas);
  private frame: Frame = { left: 0, top: 0, width: 1, height: 1 };

  begin(frame: Frame, gloom: string): void {
    this.frame = frame;
    const { left, top, width, height } = frame;
    const { canvas, pen } = this;
    const [columns, rows] = [Math.ceil(width / COARSE) + 1, Math.ceil(height / COARSE) + 1];
    if (canvas.width !== columns || canvas.height !== rows) {
      canvas.width = columns;
      canvas.height = rows;
    }
    pen.resetTransform();
    pen.globalCompositeOperation = 'source-over';
    dot(pen, gloom, 0, 0, columns, rows);
    pen.globalCompositeOperation = 'lighter';
    pen.translate(-Math.floor(left / COARSE), -Math.floor(top / COARSE));
  }

  add(x: number, y: number, radius: number, colour: string): void {
    const { left, top, width, height } = this.frame;
    // How far the light is beyond the picture's edge, across and down.
    const across = Math.max(0, left - x, x - left - width);
    const down = Math.max(0, top - y, y - top - height);
    if (Math.hypot(across, down) > radius + COARSE) {
      return;
    }
    stamp(this.pen, pool(Math.round(radius / COARSE), colour), x / COARSE, y / COARSE);
  }

  shade(target: Pen, { left, top }: Frame): void {
    const { canvas } = this;
    target.globalCompositeOperation = 'multiply';
    target.drawImage(
      canvas,
      Math.floor(left / COARSE) * COARSE,
      Math.floor(top / COARSE) * COARSE,
      canvas.width * COARSE,
      canvas.height * COARSE,
    );
    target.globalCompositeOperation = 'source-over';
  }
}
