import { range } from '@/lib/engine/math';
import { isClassic, type Size } from '../../rules/board';
import { writeMoves } from '../../rules/notation';
import { isExact, type Values } from '../../rules/values';

/** The nodes for a position's first look, and for each closer one. */
export const EFFORTS = [120_000, 1_000_000, 4_000_000] as const;

export interface Finding {
  readonly values: Values;
  /** How many of the `EFFORTS` have been spent. */
  readonly looks: number;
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
  readonly hasFailed: boolean;
}

export function findingAt({ line, findings }: AnalysisState, ply: number): Finding | undefined {
  return findings[writeMoves(line.slice(0, ply))];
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

/**
 * The position to search next. The one on the board comes first. The others go from the end of the
 * line, since what is proved there shortens the proofs before it, and get the last effort only
 * where the solver may still settle an outcome.
 */
export function nextLook(state: AnalysisState): { ply: number; look: number } | undefined {
  const backwards = range(state.line.length + 1).reverse();
  const hasEstimate = (ply: number) =>
    isClassic(state.size) &&
    findingAt(state, ply)?.values.some((value) => value?.outcome === 'unknown');
  const rounds = [
    { look: 0, plies: [state.ply, ...backwards] },
    { look: 1, plies: [state.ply, ...backwards] },
    { look: 2, plies: [state.ply, ...backwards.filter(hasEstimate)] },
  ];
  for (const { look, plies } of rounds) {
    const ply = plies.find((each) => needsLook(findingAt(state, each), look));
    if (ply !== undefined) {
      return { ply, look };
    }
  }
  return undefined;
}

function needsLook(finding: Finding | undefined, look: number): boolean {
  return (
    !finding || (finding.looks <= look && finding.values.some((value) => value && !isExact(value)))
  );
}
