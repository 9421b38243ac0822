import { type Grid, UNREACHABLE, walkingDistances } from '@/lib/engine/grid';
import { floor } from '@/lib/engine/math';
import type { Point } from '../state';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** The way from anywhere on a floor to the nearest of some goals. */
export class Trails {
  private distances: Int16Array | undefined;
  private goalTiles = '';
  private unwalked: readonly Point[] | null = null;

  constructor(private readonly grid: Grid) {}

  /** The ways are worked out when first asked for, and kept while the goals stay on their tiles. */
  leadTo(goals: readonly Point[]): void {
    const tiles = goals.map(({ x, y }) => floor(y) * this.grid.width + floor(x)).join();
    if (tiles !== this.goalTiles) {
      this.goalTiles = tiles;
      this.unwalked = goals.map(({ x, y }) => ({ x, y }));
    }
  }

  stepsFrom({ x, y }: Point): number {
    return this.stepsAt(floor(x), floor(y));
  }

  /** The middle of the next tile on the way. It cuts no corner. */
  nextFrom(from: Point): Point {
    const x = floor(from.x);
    const y = floor(from.y);
    const next = { x: x + 0.5, y: y + 0.5 };
    let fewest = this.stepsAt(x, y);
    for (const [byX, byY] of STEPS) {
      const steps = this.stepsAt(x + byX, y + byY);
      if (
        steps !== UNREACHABLE &&
        steps < fewest &&
        !this.grid.blocks(x + byX, y) &&
        !this.grid.blocks(x, y + byY)
      ) {
        fewest = steps;
        next.x = x + byX + 0.5;
        next.y = y + byY + 0.5;
      }
    }
    return next;
  }

  private stepsAt(x: number, y: number): number {
    if (this.unwalked) {
      this.distances = walkingDistances(this.grid, this.unwalked, this.distances);
      this.unwalked = null;
    }
    return this.distances?.[y * this.grid.width + x] ?? UNREACHABLE;
  }
}
