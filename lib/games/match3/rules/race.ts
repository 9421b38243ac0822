import { type Board, type PieceKind, pieceOf } from './board';

export const MAX_BOARDS = 5;
export const MINUTES_PER_BOARD = 3;

/** A cell as watchers see it: kind, colour, layers, whether it is locked, and the jelly under it. */
export type CellState = readonly [PieceKind, number, number, 0 | 1, number];

export interface BoardResult {
  readonly score: number;
  readonly isWon: boolean;
  readonly isFinished: boolean;
}

/** One player's part of a party's race. */
export interface Racer {
  /** Of the boards begun, in order. Only the last can be unfinished. */
  readonly results: readonly BoardResult[];
  /** The last of these boards, by `Cell.index`. */
  readonly cells: readonly CellState[];
}

/** The index of the board to play now, which equals their number once all are played. */
export function boardOf(racer: Racer | null): number {
  return racer?.results.filter(({ isFinished }) => isFinished).length ?? 0;
}

export function withResult(racer: Racer | null, result: BoardResult, { cells }: Board): Racer {
  return {
    results: [...(racer?.results.slice(0, boardOf(racer)) ?? []), result],
    cells: cells.map(({ piece: { kind, colour, layers, isLocked }, jelly }) => [
      kind,
      colour,
      layers,
      isLocked ? 1 : 0,
      jelly,
    ]),
  };
}

export function pieceIn([kind, colour, layers, isLocked]: CellState) {
  return pieceOf(kind, colour, layers, isLocked === 1);
}

export function totalsOf({ results }: Racer) {
  return {
    wins: results.filter(({ isWon }) => isWon).length,
    score: results.reduce((sum, { score }) => sum + score, 0),
  };
}

/** As in a challenge: wins first, then points. */
export function compareRacers(a: Racer, b: Racer): number {
  const [one, other] = [totalsOf(a), totalsOf(b)];
  return other.wins - one.wins || other.score - one.score;
}
