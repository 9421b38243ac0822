import { range } from '@/lib/engine/math';
import { boardOf, tagAtPly, winnerOf } from '../../rules/board';
import { positionValue } from '../../rules/review';
import { type AnalysisState, findingAt } from './state';

/** Estimates keep well inside the band of what is proved. */
const ESTIMATE_HEIGHT = 0.6;

export interface ChartPoint {
  readonly ply: number;
  /** From -1 to 1, for the first player. */
  readonly height: number;
  readonly isProved: boolean;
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
