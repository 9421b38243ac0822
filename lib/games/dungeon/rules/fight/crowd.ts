import type { Grid } from '@/lib/engine/grid';
import { ceil, floor } from '@/lib/engine/math';
import type { Monster, Point } from '../state';

/** In tiles. No two things that touch are further apart than this. */
const CELL = 2;
const END = -1;
const CELLS_PER_MONSTER = 9;

/**
 * Finds the monsters near a point without looking at all of them. Each cell has a linked list of
 * those in it and in the eight around it. The links are numbers, which are quick to redo.
 */
export class Crowd {
  private readonly columns: number;
  private readonly firsts: Int32Array;
  private links = new Int32Array(0);
  private monsters: readonly Monster[] = [];

  constructor({ width, height }: Grid) {
    this.columns = ceil(width / CELL);
    this.firsts = new Int32Array(this.columns * ceil(height / CELL));
  }

  gather(monsters: readonly Monster[]): void {
    const { columns, firsts } = this;
    this.monsters = monsters;
    if (this.links.length < monsters.length * CELLS_PER_MONSTER) {
      this.links = new Int32Array(2 * monsters.length * CELLS_PER_MONSTER);
    }
    firsts.fill(END);
    let entry = 0;
    for (const monster of monsters) {
      const middle = this.cellOf(monster);
      for (let row = middle - columns; row <= middle + columns; row += columns) {
        for (let cell = row - 1; cell <= row + 1; cell++) {
          this.links[entry] = firsts[cell] ?? END;
          firsts[cell] = entry++;
        }
      }
    }
  }

  near(point: Point, most = this.monsters.length): Monster[] {
    const found: Monster[] = [];
    for (
      let entry = this.firsts[this.cellOf(point)] ?? END;
      entry !== END && found.length < most;
      entry = this.links[entry] ?? END
    ) {
      found.push(this.monsters[floor(entry / CELLS_PER_MONSTER)] as Monster);
    }
    return found;
  }

  private cellOf({ x, y }: Point): number {
    return floor(y / CELL) * this.columns + floor(x / CELL);
  }
}
