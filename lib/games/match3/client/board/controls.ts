import { type Cell, isFixed, neighboursOf, type Place } from '../../rules/board';
import type { Play } from '../play';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** How far a drag must go to count as a swap, in cells. */
const DRAG_DISTANCE = 0.35;
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

/** Turns presses, drags and keys into swaps. Positions are in cells; a cell's middle is whole. */
export class Controls {
  selected: Cell | undefined;
  /** Where the keyboard is. */
  cursor: Cell;
  private press:
    | { readonly cell: Cell; readonly at: Place; readonly wasSelected: boolean }
    | undefined;

  constructor(
    private readonly play: Play,
    private readonly onSelect: (cell: Cell | undefined) => void,
  ) {
    const { cells } = play.game.board;
    this.cursor = cells[Math.floor(cells.length / 2)] as Cell;
  }

  pressAt(at: Place): void {
    const [x, y] = [Math.round(at.x), Math.round(at.y)];
    const cell = this.play.game.board.cells.find((one) => one.x === x && one.y === y);
    this.play.hurry();
    this.press = undefined;
    if (!cell) {
      this.select(undefined);
    } else if (this.play.canMove) {
      this.press = { cell, at, wasSelected: cell === this.selected };
    }
    if (cell && (!this.selected || this.isAiming)) {
      this.choose(cell);
    }
  }

  dragTo({ x, y }: Place): void {
    if (!this.press) {
      return;
    }
    const { cell, at } = this.press;
    const [dx, dy] = [x - at.x, y - at.y];
    if (Math.hypot(dx, dy) >= DRAG_DISTANCE) {
      const across = dx < 0 ? 'left' : 'right';
      const upright = dy < 0 ? 'up' : 'down';
      this.press = undefined;
      this.swap(cell, cell[Math.abs(dx) > Math.abs(dy) ? across : upright]);
    }
  }

  /** A press that never became a drag is a click. One that selected its cell has done its work. */
  release(): void {
    const { press } = this;
    this.press = undefined;
    if (press && (press.wasSelected || press.cell !== this.selected)) {
      this.choose(press.cell);
    }
  }

  /** Selects a cell, drops it again, or swaps it with the selected one beside it. */
  choose(cell: Cell): void {
    const { selected } = this;
    this.cursor = cell;
    this.play.hurry();
    if (this.isAiming) {
      this.select(undefined);
      this.play.boost('hammer', cell);
    } else if (selected && neighboursOf(selected).includes(cell)) {
      this.swap(selected, cell);
    } else if (this.play.canMove) {
      this.select(cell === selected || isFixed(cell.piece) ? undefined : cell);
    }
  }

  /** Moves the cursor, over holes too, or else the gem that is selected or `isGrabbing`. */
  steer(direction: Direction, isGrabbing: boolean): void {
    const from = this.selected ?? this.cursor;
    if (this.selected || isGrabbing) {
      this.swap(from, from[direction]);
      return;
    }
    const [dx, dy] = STEPS[direction];
    const ahead = ({ x, y }: Cell) => (x - from.x) * dx + (y - from.y) * dy;
    const aside = ({ x, y }: Cell) => Math.abs((x - from.x) * dy + (y - from.y) * dx);
    const inLine = this.play.game.board.cells.filter(
      (cell) => ahead(cell) > 0 && aside(cell) === 0,
    );
    this.cursor = inLine.sort((one, other) => ahead(one) - ahead(other))[0] ?? from;
  }

  private get isAiming(): boolean {
    return this.play.store.getState().armed === 'hammer';
  }

  private swap(from: Cell, to: Cell | undefined): void {
    this.select(undefined);
    if (to && this.play.swap(from, to)) {
      this.cursor = to;
    }
  }

  private select(cell: Cell | undefined): void {
    this.selected = cell;
    this.onSelect(cell);
  }
}
