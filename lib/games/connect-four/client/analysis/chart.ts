import { range } from '@/lib/engine/math';
import { boardOf, type Tag, tagAtPly, winnerOf } from '../../rules/board';
import { bestColumns, type Mistake, mistakeIn, positionValue } from '../../rules/review';
import { type AnalysisState, findingAt } from './state';

/** Estimates keep well inside the band of what is proved. */
const ESTIMATE_HEIGHT = 0.6;

export interface ChartPoint {
  readonly ply: number;
  /** From -1 to 1, for the first player. */
  readonly height: number;
  readonly isProved: boolean;
}

export interface Turning {
  /** Of the position in which the move was made. */
  readonly ply: number;
  readonly tag: Tag;
  readonly mistake: Mistake;
  readonly played: number;
  readonly better: readonly number[];
}

/** The positions of the line that have been searched. */
export function chartOf(state: AnalysisState): ChartPoint[] {
  return range(state.line.length + 1).flatMap((ply) => {
    const values = findingAt(state, ply)?.values;
    if (!values) {
      return [];
    }
    const value = positionValue(values);
    const towardsFirst = tagAtPly(ply) === 1 ? 1 : -1;
    if (!value) {
      const isWon = winnerOf(boardOf(state.size, state.line)) !== null;
      return { ply, height: isWon ? -towardsFirst : 0, isProved: true };
    }
    const height =
      value.outcome === 'unknown'
        ? value.estimate * ESTIMATE_HEIGHT
        : { win: 1, draw: 0, loss: -1 }[value.outcome];
    return { ply, height: height * towardsFirst, isProved: value.outcome !== 'unknown' };
  });
}

/** The moves of the line that are proved to have thrown away a win or a draw. */
export function turningsOf(state: AnalysisState): Turning[] {
  return state.line.flatMap((played, ply) => {
    const values = findingAt(state, ply)?.values ?? [];
    const mistake = mistakeIn(values, played);
    if (!mistake) {
      return [];
    }
    const proved = values.map((value) => (value?.outcome === 'unknown' ? null : value));
    return { ply, tag: tagAtPly(ply), mistake, played, better: bestColumns(proved) };
  });
}
