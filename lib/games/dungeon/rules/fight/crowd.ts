import type { Grid } from '@/lib/engine/grid';
import { ceil, floor, range } from '@/lib/engine/math';
import type { Monster, Point } from '../state';

/** In tiles. No two things that touch are further apart than this. */
const CELL = 2;
const NOBODY: readonly Monster[] = [];

/** Finds the monsters near a point without looking at all of them. */
export class Crowd {
  private readonly columns: number;
  /** Each cell lists the monsters in it and in the eight around it. */
  private readonly cells: Monster[][];
  private readonly filled: Monster[][] = [];

  constructor({ width, height }: Grid) {
    this.columns = ceil(width / CELL);
    this.cells = range(this.columns * ceil(height / CELL)).map(() => []);
  }

  gather(monsters: readonly Monster[]): void {
    for (const cell of this.filled.splice(0)) {
      cell.length = 0;
    }
    for (const monster of monsters) {
      const middle = this.cellOf(monster);
      for (let row = middle - this.columns; row <= middle + this.columns; row += this.columns) {
        this.add(row - 1, monster);
        this.add(row, monster);
        this.add(row + 1, monster);
      }
    }
  }

  near(point: Point): readonly Monster[] {
    return this.cells[this.cellOf(point)] ?? NOBODY;
  }

  private add(index: number, monster: Monster): void {
    const cell = this.cells[index];
    if (cell?.push(monster) === 1) {
      this.filled.push(cell);
    }
  }

  private cellOf({ x, y }: Point): number {
    return floor(y / CELL) * this.columns + floor(x / CELL);
  }
}
