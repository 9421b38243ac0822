import { ceil, floor, range, sum } from '@/lib/engine/math';
import { COLUMNS, countBits, ROWS } from './geometry';

/** The book has every position with this many discs or fewer. */
export const BOOK_PLIES = 8;

/** For the side to move: a loss, a draw or a win. */
export type Outcome = -1 | 0 | 1;

/** The credit travels with the data. */
const HEADER =
  'connect-four book 1\n' +
  'Derived from: John Tromp, Connect-4, UCI Machine Learning Repository, 1995, ' +
  'doi:10.24432/C59P43, CC BY 4.0; and Markus Thill, bitbully-databases, MIT.\n';

/** Five digits to the base of 3 fit a byte. */
const PLACE_VALUES = [1, 3, 9, 27, 81];

/**
 * The outcomes of all early 7×6 positions. No keys are stored: positions are numbered by their
 * columns' heights, and then by which of the discs are the first player's.
 */
export class Book {
  /** By the heights, as digits. Of two mirror images, only the smaller is numbered. */
  private readonly offsets = new Map<string, number>();
  /** By a set of discs as bits: how many smaller sets have as many discs. */
  private readonly ranks: number[];
  private readonly bytes: Uint8Array;

  constructor() {
    const setsBelow = (limit: number, discs: number) =>
      range(limit).filter((set) => countBits(set) === discs).length;
    this.ranks = range(1 << BOOK_PLIES).map((set) => setsBelow(set, countBits(set)));
    const colourings = range(BOOK_PLIES + 1).map((ply) => setsBelow(1 << ply, ceil(ply / 2)));
    let count = 0;
    for (const heights of allHeights(COLUMNS, BOOK_PLIES)) {
      const digits = heights.join('');
      if (digits <= heights.toReversed().join('')) {
        this.offsets.set(digits, count);
        count += colourings[sum(heights)] as number;
      }
    }
    this.bytes = new Uint8Array(ceil(count / PLACE_VALUES.length));
  }

  /** Undefined for a file that is no book, is cut short, or is of a later format. */
  static parse(file: Uint8Array): Book | undefined {
    const book = new Book();
    const header = String.fromCharCode(...file.subarray(0, HEADER.length));
    if (header !== HEADER || file.length !== HEADER.length + book.bytes.length) {
      return undefined;
    }
    book.bytes.set(file.subarray(HEADER.length));
    return book;
  }

  /** After legal moves of which none has won. Undefined beyond the book. */
  outcomeAfter(moves: readonly number[]): Outcome | undefined {
    return moves.length > BOOK_PLIES ? undefined : this.outcomeAt(this.indexOf(moves));
  }

  /** Transpositions share a number, and so do mirror images unless their heights are the same. */
  indexOf(moves: readonly number[]): number {
    const columns = range(COLUMNS).map((): number[] => []);
    moves.forEach((column, ply) => void columns[column]?.push(1 - (ply % 2)));
    const offsetOf = () => this.offsets.get(columns.map(({ length }) => length).join(''));
    let offset = offsetOf();
    if (offset === undefined) {
      columns.reverse();
      offset = offsetOf() as number;
    }
    return offset + (this.ranks[columns.flat().reduce((set, bit) => 2 * set + bit, 0)] as number);
  }

  set(index: number, outcome: Outcome): void {
    const { byte, placeValue } = placeOf(index);
    this.bytes[byte] =
      (this.bytes[byte] as number) + placeValue * (outcome - this.outcomeAt(index));
  }

  write(): Uint8Array {
    return Uint8Array.from([...[...HEADER].map((sign) => sign.charCodeAt(0)), ...this.bytes]);
  }

  private outcomeAt(index: number): Outcome {
    const { byte, placeValue } = placeOf(index);
    return ((floor((this.bytes[byte] as number) / placeValue) % 3) - 1) as Outcome;
  }
}

function placeOf(index: number) {
  const { length } = PLACE_VALUES;
  return { byte: floor(index / length), placeValue: PLACE_VALUES[index % length] as number };
}

function allHeights(columns: number, mostDiscs: number): number[][] {
  return columns === 0
    ? [[]]
    : range(ROWS + 1)
        .filter((height) => height <= mostDiscs)
        .flatMap((height) =>
          allHeights(columns - 1, mostDiscs - height).map((rest) => [height, ...rest]),
        );
}
