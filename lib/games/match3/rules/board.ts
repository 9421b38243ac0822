import type { Counter, Obstacle } from './objectives';

export type GemKind = 'gem' | 'row' | 'column' | 'bomb' | 'prism' | 'firefly' | 'dynamite';
export type PieceKind = GemKind | 'empty' | 'relic' | 'nut' | 'stone' | 'moss' | 'iron';

export const NO_COLOUR = -1;

export interface Piece {
  readonly kind: PieceKind;
  /** An index into `COLOURS`. Only pieces with a colour can match. */
  readonly colour: number;
  /** The hits that a stone or an iron plate still takes, or the moves until dynamite goes off. */
  readonly layers: number;
  readonly isLocked: boolean;
}

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** A hole has no cell, so neighbours end at holes as they do at the edge. */
export interface Cell extends Place {
  /** Its position in `Board.cells`. */
  readonly index: number;
  piece: Piece;
  /** Layers under the piece. */
  jelly: number;
  left: Cell | undefined;
  right: Cell | undefined;
  up: Cell | undefined;
  down: Cell | undefined;
  /** Whether a 2×2 square of one colour is a match here. */
  readonly hasSquares: boolean;
  /** Its position in `Board.lanes`. */
  lane: number;
  /** How far down its lane it lies, in rows. Without portals, that is `y`. */
  depth: number;
  /** The last portal that a piece passes on its way down to here. */
  portal: Portal | undefined;
}

/** What falls out of the bottom of `entrance` comes in at the top of `exit`. */
export interface Portal {
  readonly entrance: Cell;
  readonly exit: Cell;
  /** Which of the board's pairs it is, from 0. */
  readonly pair: number;
}

export interface Board {
  readonly width: number;
  readonly height: number;
  /** In reading order. */
  readonly cells: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
  /** The ways that pieces fall, each from the bottom up: the columns, as portals cut and join them. */
  readonly lanes: readonly (readonly Cell[])[];
  readonly portals: readonly Portal[];
  /** Each in the order in which it carries pieces. The last cell's piece goes to the first. */
  readonly belts: readonly (readonly Cell[])[];
  /** What the open goals count, which fireflies make for. */
  wanted: readonly Counter[];
}

export function pieceOf(kind: PieceKind, colour = NO_COLOUR, layers = 1, isLocked = false): Piece {
  return { kind, colour, layers, isLocked };
}

export const EMPTY = pieceOf('empty');
export const HOLE = '_';

const GEM = pieceOf('gem');
const LOCKED_GEM = pieceOf('gem', NO_COLOUR, 1, true);

/** The signs of a layout, with the piece and the layers of jelly under it. */
export const LEGEND: Readonly<Record<string, readonly [Piece, number]>> = {
  '.': [GEM, 0],
  j: [GEM, 1],
  J: [GEM, 2],
  l: [LOCKED_GEM, 0],
  L: [LOCKED_GEM, 1],
  1: [pieceOf('stone', NO_COLOUR, 1), 0],
  2: [pieceOf('stone', NO_COLOUR, 2), 0],
  3: [pieceOf('stone', NO_COLOUR, 3), 0],
  a: [pieceOf('stone', NO_COLOUR, 1), 1],
  b: [pieceOf('stone', NO_COLOUR, 2), 1],
  r: [pieceOf('relic'), 0],
  m: [pieceOf('moss'), 0],
  M: [pieceOf('moss'), 1],
  o: [pieceOf('nut'), 0],
  O: [pieceOf('nut'), 1],
  i: [pieceOf('iron', NO_COLOUR, 1), 0],
  I: [pieceOf('iron', NO_COLOUR, 2), 0],
  '-': [pieceOf('row'), 0],
  '|': [pieceOf('column'), 0],
  '*': [pieceOf('bomb'), 0],
  '@': [pieceOf('prism'), 0],
  f: [pieceOf('firefly'), 0],
  d: [pieceOf('dynamite'), 0],
  D: [pieceOf('dynamite'), 1],
};

/** The board of a layout, its gems still without colours. */
export function parseLayout(layout: readonly string[], hasSquares = false): Board {
  const cells: Cell[] = [];
  const rows: Cell[][] = layout.map(() => []);
  const columns: Cell[][] = [...(layout[0] ?? '')].map(() => []);

  layout.forEach((signs, y) => {
    for (let x = 0; x < signs.length; x++) {
      const content = LEGEND[signs.charAt(x)];
      if (content) {
        const left = signs[x - 1] === HOLE ? undefined : rows[y]?.at(-1);
        const up = layout[y - 1]?.[x] === HOLE ? undefined : columns[x]?.[0];
        const cell = linkedCell({ x, y }, cells.length, content, left, up, hasSquares);
        cells.push(cell);
        rows[y]?.push(cell);
        columns[x]?.unshift(cell);
      }
    }
  });
  const size = { width: columns.length, height: rows.length };
  return { ...size, cells, rows, lanes: columns, portals: [], belts: [], wanted: [] };
}

function linkedCell(
  { x, y }: Place,
  index: number,
  [piece, jelly]: readonly [Piece, number],
  left: Cell | undefined,
  up: Cell | undefined,
  hasSquares: boolean,
): Cell {
  const cell: Cell = {
    x,
    y,
    index,
    piece,
    jelly,
    left,
    up,
    right: undefined,
    down: undefined,
    hasSquares,
    lane: x,
    depth: y,
    portal: undefined,
  };
  if (left) {
    left.right = cell;
  }
  if (up) {
    up.down = cell;
  }
  return cell;
}

export function cellAt(board: Board, { x, y }: Place): Cell | undefined {
  return board.rows[y]?.find((cell) => cell.x === x);
}

export function countObstacle({ cells }: Board, obstacle: Obstacle): number {
  return cells.filter(
    ({ piece, jelly }) =>
      piece.kind === obstacle ||
      (obstacle === 'jelly' && jelly > 0) ||
      (obstacle === 'lock' && piece.isLocked),
  ).length;
}

export function neighboursOf({ left, right, up, down }: Cell): Cell[] {
  return [left, right, up, down].filter((cell) => cell !== undefined);
}

export function exchange(one: Cell, other: Cell): void {
  const { piece } = one;
  one.piece = other.piece;
  other.piece = piece;
}

/** Neither falls nor can be swapped. */
export function isFixed({ kind, isLocked }: Piece): boolean {
  return isLocked || kind === 'stone' || kind === 'moss' || kind === 'iron';
}

export function isSpecial({ kind }: Piece): boolean {
  return (
    kind === 'row' || kind === 'column' || kind === 'bomb' || kind === 'prism' || kind === 'firefly'
  );
}

/** An ordinary gem that is free to move. */
export function isPlain({ kind, isLocked }: Piece): boolean {
  return kind === 'gem' && !isLocked;
}

export function takesColour({ kind }: Piece): boolean {
  return (
    kind === 'gem' ||
    kind === 'row' ||
    kind === 'column' ||
    kind === 'bomb' ||
    kind === 'firefly' ||
    kind === 'dynamite'
  );
}

export function isUnderRelic({ lanes }: Board, { lane, depth }: Cell): boolean {
  return lanes[lane]?.some((cell) => cell.depth < depth && cell.piece.kind === 'relic') ?? false;
}
