import type { Size, Tag } from '../../rules/board';
import { writeMoves } from '../../rules/notation';
import type { Values } from '../../rules/values';

/** What a link to the analysis names. */
export interface Study {
  readonly size: Size;
  readonly moves: readonly number[];
  readonly line: readonly number[];
  readonly ply: number;
}

/** A search values every column, or proves the outcome of the position as a whole. */
export type Aim = 'columns' | 'outcome';

export interface Finding {
  readonly values: Values;
  /** How many searches the position has had. */
  readonly looks: Readonly<Record<Aim, number>>;
}

/** "Find the better move": one side's mistakes, one after the other. */
export interface Practice {
  readonly tag: Tag;
  /** Of the positions in which the mistakes were made. */
  readonly plies: readonly number[];
  /** Into `plies`; their number once all are done. */
  readonly index: number;
  /** How many were put right without the solution. */
  readonly found: number;
  /** The last wrong column in this position. */
  readonly missed: number | null;
  readonly isRevealed: boolean;
}

export interface AnalysisState {
  readonly size: Size;
  /** The moves with which the page was opened. */
  readonly game: readonly number[];
  /** The game, or a line that branches off it. */
  readonly line: readonly number[];
  /** How many moves of the line are on the board. */
  readonly ply: number;
  /** By the moves that lead to the position. */
  readonly findings: Readonly<Record<string, Finding>>;
  readonly practice: Practice | null;
  readonly hasFailed: boolean;
}

export function startAnalysis({ size, moves, line, ply }: Study): AnalysisState {
  return { size, game: moves, line, ply, findings: {}, practice: null, hasFailed: false };
}

export function findingAt({ line, findings }: AnalysisState, ply: number): Finding | undefined {
  return findings[writeMoves(line.slice(0, ply))];
}

/** The state as it would be without its side line. */
export function onGame(state: AnalysisState): AnalysisState {
  return { ...state, line: state.game };
}

/** The first ply at which the line leaves the game; -1 if it is the game. */
export function branchPly({ game, line }: AnalysisState): number {
  return line.findIndex((column, ply) => column !== game[ply]);
}

/** Playing the line's own next move only steps on, and playing the game's leads back into it. */
export function withMove(state: AnalysisState, column: number): AnalysisState {
  const moves = [...state.line.slice(0, state.ply), column];
  const leadsInto = (line: readonly number[]) => moves.every((each, ply) => each === line[ply]);
  return { ...state, line: [state.game, state.line].find(leadsInto) ?? moves, ply: moves.length };
}
