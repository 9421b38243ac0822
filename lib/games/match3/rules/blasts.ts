import { abs } from '@/lib/engine/math';
import { type Board, type Cell, isPlain, neighboursOf, type PieceKind } from './board';
import { targetOf } from './homing';
import { COLOURS } from './objectives';

/** What a special gem, or a pair of them, strikes. */
export interface Blast {
  readonly shape: 'row' | 'column' | 'square' | 'colour' | 'board' | 'flight';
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

/** A firefly's flight to a cell that is not `taken`, nor in the way of the other `blasts`. That cell comes first, and then its neighbours. */
export function flightOf(
  board: Board,
  origin: Cell,
  taken: readonly Cell[],
  blasts: readonly Blast[],
): Blast {
  const target = targetOf(board, [...taken, ...blasts.flatMap(({ cells }) => cells)]);
  return {
    shape: 'flight',
    origin,
    reach: 0,
    cells: target ? [target, ...neighboursOf(target)] : [],
  };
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
  if (kinds.includes('firefly')) {
    return fireflyBlasts(board, from, to);
  }
  const bombs = kinds.filter((kind) => kind === 'bomb').length;
  return bombs === 2
    ? [squareBlast(board, to, 2)]
    : [lineBlast(board, to, 'row', bombs), lineBlast(board, to, 'column', bombs)];
}

/** Two fireflies become three. One carries a line gem or a bomb to its target. */
function fireflyBlasts(board: Board, from: Cell, to: Cell): Blast[] {
  const load = [from, to].find(({ piece }) => piece.kind !== 'firefly');
  if (!load) {
    return withFlights(board, [], [to, from, to]);
  }
  const flight = flightOf(board, to, [from, to], []);
  return [flight, blastOf(board, flight.cells[0] ?? to, load.piece.kind)];
}

function withFlights(board: Board, blasts: Blast[], origins: readonly Cell[]): Blast[] {
  for (const origin of origins) {
    blasts.push(flightOf(board, origin, origins, blasts));
  }
  return blasts;
}

function prismBlasts(board: Board, prism: Cell, partner: Cell): Blast[] {
  const { kind, colour } = partner.piece;
  if (kind === 'prism') {
    return [{ shape: 'board', origin: prism, reach: 0, cells: board.cells }];
  }
  const blast = colourBlast(board, prism, colour);
  if (kind === 'gem' || kind === 'dynamite') {
    return [blast];
  }
  // Every plain gem of the colour turns into the partner's kind, and fires.
  const converted = blast.cells.filter((cell) => cell === partner || isPlain(cell.piece));
  if (kind === 'firefly') {
    return withFlights(board, [blast], converted);
  }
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
