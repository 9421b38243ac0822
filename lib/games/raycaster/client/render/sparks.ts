import { type Colour, toPixel } from '@/lib/canvas/voxels/colour';
import { mix } from '@/lib/engine/math';
import type { Place } from '../../content/types';
import { distanceBetween } from '../../rules/movement';
import { STEP_SECONDS } from '../../rules/state';
import type { Camera, Frame } from './frame';

/** In tiles and seconds. */
const GRAVITY = 4.5;
const SIZE = 0.018;
const NEAREST = 0.3;
const MOST = 200;

interface Spark {
  x: number;
  y: number;
  height: number;
  readonly speedX: number;
  readonly speedY: number;
  climb: number;
  readonly pixel: number;
}

/** Chips, drops and embers in three dimensions, for show only. They end on the floor. */
export class Sparks {
  private flying: Spark[] = [];

  burst({ x, y }: Place, colour: Colour, count: number): void {
    const scatter = () => (Math.random() - 0.5) * 2.2;
    for (let index = 0; index < count && this.flying.length < MOST; index++) {
      const [speedX, speedY, climb] = [scatter(), scatter(), 0.5 + scatter()];
      this.flying.push({ x, y, height: 0.48, speedX, speedY, climb, pixel: toPixel(colour) });
    }
  }

  /** Hangs along the way of a bolt, and sinks. */
  trail(from: Place, to: Place, colour: Colour): void {
    const length = distanceBetween(from, to);
    for (let along = 1; along < length && this.flying.length < MOST; along += 0.3) {
      const [x, y] = [mix(from.x, to.x, along / length), mix(from.y, to.y, along / length)];
      this.flying.push({
        x,
        y,
        height: 0.44,
        speedX: 0,
        speedY: 0,
        climb: 0.4,
        pixel: toPixel(colour),
      });
    }
  }

  step(): void {
    for (const spark of this.flying) {
      spark.x += spark.speedX * STEP_SECONDS;
      spark.y += spark.speedY * STEP_SECONDS;
      spark.climb -= GRAVITY * STEP_SECONDS;
      spark.height += spark.climb * STEP_SECONDS;
    }
    this.flying = this.flying.filter(({ height }) => height > 0);
  }

  draw({ pixels, width, height, focal, depths }: Frame, camera: Camera): void {
    for (const spark of this.flying) {
      const [awayX, awayY] = [spark.x - camera.x, spark.y - camera.y];
      const depth = awayX * camera.aheadX + awayY * camera.aheadY;
      const x = Math.round(
        width / 2 + ((awayY * camera.aheadX - awayX * camera.aheadY) * focal) / depth,
      );
      const y = Math.round(height / 2 + ((0.5 - spark.height) * focal) / depth);
      const size = Math.ceil((SIZE * focal) / Math.max(1, depth));
      if (depth > NEAREST && depth < (depths[x] ?? 0)) {
        for (let row = Math.max(0, y); row < Math.min(height, y + size); row++) {
          pixels.fill(spark.pixel, row * width + x, row * width + Math.min(width, x + size));
        }
      }
    }
  }
}
