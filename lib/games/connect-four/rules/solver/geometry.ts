// The 7×6 board as bits. A set of cells is two words: one for the odd rows (the first, third and
// fifth from the bottom) and one for the even rows. Each column has four bits in each word, of
// which the highest stays empty. No shift then crosses words, and parity, which decides most
// games, is a choice of word. A set of lines is three words, one for each kind of line.
import * as math from '@/lib/engine/math';

// V8 compiles a module's own constants into the code, but looks an import up at every use.
const { clz32, imul, range } = math;

export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;

const COLUMN_BITS = 4;
const WHOLE_COLUMN = 0x7;
export const WHOLE_BOARD = 0x7777777;
export const BOTTOM = 0x1111111;

interface CellSet {
  readonly odd: number;
  readonly even: number;
}

/** One cell, with the lines that run through it. */
export interface Cell extends CellSet {
  /** Into `ALL_CELLS`. */
  readonly index: number;
  readonly across: number;
  readonly diagonal: number;
  readonly upright: number;
}

function cellSet(column: number, row: number): CellSet {
  const bit = 1 << (column * COLUMN_BITS + (row >> 1));
  return row % 2 === 0 ? { odd: bit, even: 0 } : { odd: 0, even: bit };
}

function linesAlong(right: number, up: number): CellSet[] {
  const starts = range(CELLS).map((index) => [index % COLUMNS, (index / COLUMNS) | 0] as const);
  return starts
    .filter(([column, row]) => column + 3 * right < COLUMNS && range(ROWS).includes(row + 3 * up))
    .map(([column, row]) =>
      range(4)
        .map((step) => cellSet(column + step * right, row + step * up))
        .reduce((line, cell) => ({ odd: line.odd | cell.odd, even: line.even | cell.even })),
    );
}

const ACROSS = linesAlong(1, 0);
const DIAGONAL = [...linesAlong(1, 1), ...linesAlong(1, -1)];
const UPRIGHT = linesAlong(0, 1);

export const ALL_ACROSS = (1 << ACROSS.length) - 1;
export const ALL_DIAGONAL = (1 << DIAGONAL.length) - 1;
export const ALL_UPRIGHT = (1 << UPRIGHT.length) - 1;

/** For each line, by the leading zeros of its bit: its cells in odd rows, then those in even rows. */
function byLeadingZeros(lines: readonly CellSet[]): Int32Array {
  const cells = range(32).map((zeros) => lines[31 - zeros] ?? { odd: 0, even: 0 });
  return Int32Array.from(cells.flatMap(({ odd, even }) => [odd, even]));
}

export const ACROSS_CELLS = byLeadingZeros(ACROSS);
export const DIAGONAL_CELLS = byLeadingZeros(DIAGONAL);

function cellAt(column: number, row: number): Cell {
  const { odd, even } = cellSet(column, row);
  const through = (lines: readonly CellSet[]) =>
    lines.reduce(
      (bits, line, index) => ((line.odd & odd) | (line.even & even) ? bits | (1 << index) : bits),
      0,
    );
  return {
    odd,
    even,
    index: column * ROWS + row,
    across: through(ACROSS),
    diagonal: through(DIAGONAL),
    upright: through(UPRIGHT),
  };
}

export const ALL_CELLS = range(CELLS).map((index) => cellAt((index / ROWS) | 0, index % ROWS));

/** What the two words of a column's filled cells add up to, at each height. */
const HEIGHT_CODES = [0, 1, 2, 4, 6, 10, 14];

const NEXT_CELLS = range(COLUMNS * 16).map((index) => {
  const row = HEIGHT_CODES.indexOf(index % 16);
  return row < 0 || row === ROWS
    ? { odd: 0, even: 0, index: 0, across: 0, diagonal: 0, upright: 0 }
    : ALL_CELLS[(index >> 4) * ROWS + row];
});

/** Where the next disc of a column lands, given the sum of the two words of filled cells. */
export function nextCell(heights: number, column: number): Cell {
  return NEXT_CELLS[(column << 4) | ((heights >> (column * COLUMN_BITS)) & 0xf)] as Cell;
}

export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The bits of two words together, in fewer steps than two counts take. */
export function countBitsOfBoth(one: number, other: number): number {
  const a = one - ((one >> 1) & 0x55555555);
  const b = other - ((other >> 1) & 0x55555555);
  const nibbles =
    (a & 0x33333333) + ((a >> 2) & 0x33333333) + (b & 0x33333333) + ((b >> 2) & 0x33333333);
  return imul((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f), 0x01010101) >> 24;
}

/** For a word with one cell in a column at most. */
export function countColumns(cells: number): number {
  return imul((cells | (cells >> 1) | (cells >> 2)) & BOTTOM, 0x11111111) >>> 28;
}

export function hasColumn(cells: number, column: number): boolean {
  return ((cells >> (column * COLUMN_BITS)) & WHOLE_COLUMN) !== 0;
}

export function firstColumnOf(cells: number): number {
  return (31 - clz32(cells & -cells)) >> 2;
}
