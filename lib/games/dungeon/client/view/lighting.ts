import { bake, type Pen, penFor } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import type { Level } from '../../rules/floor/level';
import type { Point } from '../../rules/state';
import { INK } from '../art/palette';
import { cached, disc, dot, type Sprite, stamp, TILE } from '../art/sprite';
import { LOOKS } from '../art/tiles';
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

/** In pixels. */
const FIRES = { torch: 62, brazier: 78, lava: 26, flicker: 2 };
const FLICKER_FRAMES = 3;
/** Under that twist: the colour of what is unlit, and the share of its reach that a fire keeps. */
export const DARKNESS = { gloom: '#06060e', reach: 0.25 };

/** The gloom of a whole floor with the light of its fires, as a few pictures that flicker in turn. */
export function bakeFirelight(level: Level, torches: readonly Point[], isDark: boolean): Sprite[] {
  const { width, height, tiles, theme } = level;
  const { gloom, reach } = isDark ? DARKNESS : { gloom: LOOKS[theme].gloom, reach: 1 };
  const scale = TILE / COARSE;
  return range(FLICKER_FRAMES).map((phase) =>
    bake(width * scale, height * scale, (pen) => {
      const shine = (x: number, y: number, radius: number, colour: string) =>
        stamp(pen, pool(Math.round((radius * reach) / COARSE), colour), x * scale, y * scale);
      const burn = (x: number, y: number, radius: number) => {
        const flare = (Math.floor(x + 2 * y) + phase) % FLICKER_FRAMES;
        shine(x, y, radius + FIRES.flicker * (flare - 1), LOOKS[theme].torch);
      };
      dot(pen, gloom, 0, 0, width * scale, height * scale);
      pen.globalCompositeOperation = 'lighter';
      for (const { x, y } of torches) {
        burn(x, y + 0.3, FIRES.torch);
      }
      for (const [index, tile] of tiles.entries()) {
        const [x, y] = [(index % width) + 0.5, Math.floor(index / width) + 0.5];
        if (tile === 'f') {
          burn(x, y + 0.3, FIRES.brazier);
        } else if (tile === '~' && theme === 'forge') {
          shine(x, y, FIRES.lava, INK.o);
        }
      }
    }),
  );
}

/** Collects a picture's lights, and then darkens whatever they do not reach. */
export class Lighting {
  private readonly canvas = bake(1, 1, () => undefined);
  private readonly pen = penFor(this.canvas);
  private frame: Frame = { left: 0, top: 0, width: 1, height: 1 };

  begin(frame: Frame, gloom: string, firelight: Sprite): void {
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
    pen.translate(-Math.floor(left / COARSE), -Math.floor(top / COARSE));
    pen.drawImage(firelight, 0, 0);
    pen.globalCompositeOperation = 'lighter';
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
