import { abs } from '@/lib/engine/math';
import { type Board, type Cell, isPlain, type PieceKind } from './board';
import { COLOURS } from './objectives';

/** What a special gem, or a pair of them, strikes. */
export interface Blast {
  readonly shape: 'row' | 'column' | 'square' | 'colour' | 'board';
  readonly origin: Cell;
  /** How far it spreads to either side of the origin: 0 for one row, 1 for three rows or 3×3. */
  readonly reach: number;
  readonly cells: readonly Cell[];
}

/** The blast of a line gem or a bomb. */
export function blastOf(board: Board, origin: Cell, kind: PieceKind): Blast {
  return kind === 'row' || kind === 'column'
    ? lineBlast(board, origin, kind, 0)
    : squareBlast(board, origin, 1);
}

export function colourBlast({ cells }: Board, origin: Cell, colour: number): Blast {
  const targets = cells.filter(({ piece }) => piece.colour === colour);
  return { shape: 'colour', origin, reach: 0, cells: targets };
}

/** The colour that a prism takes when a blast sets it off. The first of equals. */
export function commonestColour(cells: readonly Cell[]): number {
  const counts = COLOURS.map((_, colour) => cells.filter(({ piece }) => piece.colour === colour));
  return counts.reduce(
    (best, gems, colour) => (gems.length > (counts[best]?.length ?? 0) ? colour : best),
    0,
  );
}

/** The blasts of an ignition (see `isIgnition`), once its pieces have changed places. */
export function ignite(board: Board, from: Cell, to: Cell): Blast[] {
  const kinds = [from.piece.kind, to.piece.kind];
  if (kinds.includes('prism')) {
    return to.piece.kind === 'prism' ? prismBlasts(board, to, from) : prismBlasts(board, from, to);
  }
  const bombs = kinds.filter((kind) => kind === 'bomb').length;
  return bombs === 2
    ? [squareBlast(board, to, 2)]
    : [lineBlast(board, to, 'row', bombs), lineBlast(board, to, 'column', bombs)];
}

function prismBlasts(board: Board, prism: Cell, partner: Cell): Blast[] {
  const { kind, colour } = partner.piece;
  if (kind === 'prism') {
    return [{ shape: 'board', origin: prism, reach: 0, cells: board.cells }];
  }
  const blast = colourBlast(board, prism, colour);
  if (kind === 'gem') {
    return [blast];
  }
  // Every plain gem of the colour turns into the partner's kind, and fires.
  const converted = blast.cells.filter((cell) => cell === partner || isPlain(cell.piece));
  const kindAt = (cell: Cell) => (kind === 'bomb' ? kind : lineKindAt(cell));
  return [blast, ...converted.map((cell) => blastOf(board, cell, kindAt(cell)))];
}

/** Line gems made by a prism or the finale alternate like a chessboard's squares. */
export function lineKindAt({ x, y }: Cell): 'row' | 'column' {
  return (x + y) % 2 === 0 ? 'row' : 'column';
}

function lineBlast(board: Board, origin: Cell, shape: 'row' | 'column', reach: number): Blast {
  const cells = board.cells.filter(
    ({ x, y }) => abs(shape === 'row' ? y - origin.y : x - origin.x) <= reach,
  );
  return { shape, origin, reach, cells };
}

function squareBlast(board: Board, origin: Cell, reach: number): Blast {
  const cells = board.cells.filter(
    ({ x, y }) => abs(x - origin.x) <= reach && abs(y - origin.y) <= reach,
  );
  return { shape: 'square', origin, reach, cells };
}
