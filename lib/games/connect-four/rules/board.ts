import { range } from '@/lib/engine/math';

export const MIN_SIDE = 4;
export const MAX_SIDE = 16;
const LINE_LENGTH = 4;

/** A player's number, which is also the colour of their discs. Tag 1 moves first. */
export type Tag = 1 | 2;
export type Cell = 0 | Tag;

export interface Size {
  readonly x: number;
  readonly y: number;
}

export const CLASSIC_SIZE: Size = { x: 7, y: 6 };

export function isClassic({ x, y }: Size): boolean {
  return x === CLASSIC_SIZE.x && y === CLASSIC_SIZE.y;
}

/** Counted from the top left. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

/** A legal position. Only `emptyBoard` and `drop` make one. */
export interface Board {
  readonly size: Size;
  /** Top row first. */
  readonly rows: readonly (readonly Cell[])[];
  /** The columns played so far. Its length is the ply. */
  readonly moves: readonly number[];
  /** Every disc in a line that the last move completed; empty unless that move won. */
  readonly winningSpots: readonly Spot[];
}

export type DropRefusal = 'not_running' | 'column_out_of_range' | 'column_full';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

export function emptyBoard(size: Size): Board {
  const emptyRow = range(size.x).map((): Cell => 0);
  return { size, rows: range(size.y).map(() => emptyRow), moves: [], winningSpots: [] };
}

export function otherTag(tag: Tag): Tag {
  return tag === 1 ? 2 : 1;
}

/** Whose disc is played at a ply, counted from 0. */
export function tagAtPly(ply: number): Tag {
  return ply % 2 === 0 ? 1 : 2;
}

export function turnOf(board: Board): Tag {
  return tagAtPly(board.moves.length);
}

export function winnerOf(board: Board): Tag | null {
  return board.winningSpots.length > 0 ? otherTag(turnOf(board)) : null;
}

export function isOver(board: Board): boolean {
  return board.winningSpots.length > 0 || board.moves.length === board.size.x * board.size.y;
}

/** The row where a disc would come to rest, or -1 in a full column. */
export function landingRow(board: Board, column: number): number {
  return board.rows.findLastIndex((row) => row[column] === 0);
}

export function openColumns(board: Board): number[] {
  return range(board.size.x).filter((column) => board.rows[0]?.[column] === 0);
}

/** Plays the next disc for whoever's turn it is. */
export function drop(board: Board, column: number): Board | DropRefusal {
  if (isOver(board)) {
    return 'not_running';
  }
  if (board.rows[0]?.[column] === undefined) {
    return 'column_out_of_range';
  }
  const row = landingRow(board, column);
  if (row < 0) {
    return 'column_full';
  }

  const tag = turnOf(board);
  return {
    size: board.size,
    rows: board.rows.map((cells, index) => (index === row ? cells.with(column, tag) : cells)),
    moves: [...board.moves, column],
    winningSpots: linesThrough(board, { column, row }, tag),
  };
}

/** The position after a list of moves, or undefined if one of them is illegal. */
export function replay(size: Size, moves: readonly number[]): Board | undefined {
  let board = emptyBoard(size);
  for (const column of moves) {
    const next = drop(board, column);
    if (typeof next === 'string') {
      return undefined;
    }
    board = next;
  }
  return board;
}

/** Like `replay`, for moves that were already checked once. Anything else means corrupt data. */
export function boardOf(size: Size, moves: readonly number[]): Board {
  const board = replay(size, moves);
  if (!board) {
    throw new Error(`The moves ${moves.join()} are not a legal game on ${size.x}×${size.y}.`);
  }
  return board;
}

/** The spots of all lines of four or more that a disc of `tag` on the empty `spot` would make. */
export function linesThrough(board: Board, spot: Spot, tag: Tag): Spot[] {
  const neighbours = DIRECTIONS.flatMap(([across, down]) => {
    const line = [
      ...runFrom(board, spot, tag, across, down),
      ...runFrom(board, spot, tag, -across, -down),
    ];
    return line.length + 1 >= LINE_LENGTH ? line : [];
  });
  return neighbours.length > 0 ? [spot, ...neighbours] : [];
}

function runFrom(board: Board, start: Spot, tag: Tag, across: number, down: number): Spot[] {
  const run: Spot[] = [];
  let column = start.column + across;
  let row = start.row + down;
  while (board.rows[row]?.[column] === tag) {
    run.push({ column, row });
    column += across;
    row += down;
  }
  return run;
}
