import { range } from '@/lib/engine/math';
import type { Board, Size } from '../board';

/** What an open line is worth to its owner, by the discs in it. Three count as a threat instead. */
const LINE_WORTH = [0, 2, 7, 7, 7];
const THREAT_WORTH = 16;
/** When the columns fill up, odd rows fall to the first player and even rows to the second. */
const WELL_PLACED_THREAT_WORTH = 44;

/** Side 0 moves first. */
type Side = 0 | 1;

interface Place {
  readonly lines: Line[];
  /** For each side, the number of its lines that lack only this place. */
  readonly threats: [number, number];
  readonly threatWorth: readonly [number, number];
  isFilled: boolean;
}

interface Line {
  readonly places: readonly Place[];
  readonly discs: [number, number];
}

/** A board of any size on which moves are made and taken back, with a running guess at its worth. */
export class Field {
  ply = 0;
  readonly size: Size;
  private readonly heights: number[];
  /** By column, from the bottom. Each column ends with a place beyond the board. */
  private readonly columns: readonly (readonly Place[])[];
  /** For the first player. */
  private balance = 0;

  constructor({ size, moves }: Board) {
    this.size = size;
    this.heights = range(size.x).map(() => 0);
    this.columns = range(size.x).map(() => range(size.y + 1).map((row) => placeAt(size, row)));
    this.layLines(1, 0);
    this.layLines(0, 1);
    this.layLines(1, 1);
    this.layLines(1, -1);
    for (const column of moves) {
      this.play(column);
    }
  }

  get side(): Side {
    return (this.ply & 1) as Side;
  }

  /** For the side to move. */
  get worth(): number {
    return this.side === 0 ? this.balance : 0 - this.balance;
  }

  heightOf(column: number): number {
    return this.heights[column] as number;
  }

  /** Whether a disc of `side` would win in a column, now or once `above` more lie there. */
  winsIn(column: number, side: Side, above = 0): boolean {
    return this.placeIn(column, above).threats[side] > 0;
  }

  play(column: number): void {
    const { side } = this;
    const other = (1 - side) as Side;
    const place = this.placeIn(column, 0);
    place.isFilled = true;
    let gain = 0;
    for (const line of place.lines) {
      const mine = line.discs[side]++;
      const theirs = line.discs[other];
      if (theirs === 0) {
        gain += (LINE_WORTH[mine + 1] as number) - (LINE_WORTH[mine] as number);
        gain += mine === 2 ? addThreat(gapOf(line), side) : 0;
      } else if (mine === 0) {
        gain += LINE_WORTH[theirs] as number;
        gain += theirs === 3 ? removeThreat(place, other) : 0;
      }
    }
    this.balance += side === 0 ? gain : -gain;
    this.heights[column] = this.heightOf(column) + 1;
    this.ply++;
  }

  takeBack(column: number): void {
    this.ply--;
    this.heights[column] = this.heightOf(column) - 1;
    const { side } = this;
    const other = (1 - side) as Side;
    const place = this.placeIn(column, 0);
    let loss = 0;
    for (const line of place.lines) {
      const mine = --line.discs[side];
      const theirs = line.discs[other];
      if (theirs === 0) {
        loss += (LINE_WORTH[mine + 1] as number) - (LINE_WORTH[mine] as number);
        loss += mine === 2 ? removeThreat(gapOf(line), side) : 0;
      } else if (mine === 0) {
        loss += LINE_WORTH[theirs] as number;
        loss += theirs === 3 ? addThreat(place, other) : 0;
      }
    }
    place.isFilled = false;
    this.balance -= side === 0 ? loss : -loss;
  }

  private placeIn(column: number, above: number): Place {
    return (this.columns[column] as Place[])[this.heightOf(column) + above] as Place;
  }

  private layLines(right: number, up: number): void {
    const { columns, size } = this;
    for (const column of range(size.x - 3 * right)) {
      for (const row of range(size.y).filter((row) => row + 3 * up >= 0 && row + 3 * up < size.y)) {
        const places = range(4).map(
          (step) => columns[column + step * right]?.[row + step * up] as Place,
        );
        const line: Line = { places, discs: [0, 0] };
        for (const place of places) {
          place.lines.push(line);
        }
      }
    }
  }
}

function placeAt(size: Size, row: number): Place {
  const worthFor = (side: Side) =>
    (size.y % 2 === 0 && row % 2 === side ? WELL_PLACED_THREAT_WORTH : THREAT_WORTH) + size.y - row;
  return { lines: [], threats: [0, 0], threatWorth: [worthFor(0), worthFor(1)], isFilled: false };
}

function gapOf(line: Line): Place {
  return line.places.find((place) => !place.isFilled) as Place;
}

/** Gives the change in worth: a place counts once, however many lines it would complete. */
function addThreat(place: Place, side: Side): number {
  return place.threats[side]++ === 0 ? place.threatWorth[side] : 0;
}

function removeThreat(place: Place, side: Side): number {
  return --place.threats[side] === 0 ? place.threatWorth[side] : 0;
}
