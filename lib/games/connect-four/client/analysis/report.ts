// What the findings say about the players: their turning points and their accuracy.
import { boardOf, isClassic, type Tag, tagAtPly, winnerOf } from '../../rules/board';
import { accuracyOf, bestColumns, type Mistake, mistakeIn } from '../../rules/review';
import { isProved } from './looks';
import { type AnalysisState, findingAt, onGame } from './state';

export interface Turning {
  /** Of the position in which the move was made. */
  readonly ply: number;
  readonly tag: Tag;
  /** `firstLoss`: the first move that is proved to lose, where no other is proved to be better. */
  readonly mistake: Mistake | 'firstLoss';
  readonly played: number;
  readonly better: readonly number[];
  /** From here on, its player was lost until the game was. */
  readonly isDecisive: boolean;
}

/** The moves of the line that are proved to have thrown away a win or a draw. */
export function turningsOf(state: AnalysisState): Turning[] {
  const { size, line } = state;
  const valuesAt = (ply: number) => findingAt(state, ply)?.values ?? [];
  const loses = line.map((played, ply) => valuesAt(ply)[played]?.outcome === 'loss');
  const wins = line.map((played, ply) => valuesAt(ply)[played]?.outcome === 'win');

  return line.flatMap((played, ply) => {
    const values = valuesAt(ply);
    const isFirstLoss =
      !isClassic(size) &&
      loses[ply] &&
      !(loses[ply - 2] && wins[ply - 1]) &&
      values.some((value) => value?.outcome === 'unknown');
    const mistake = mistakeIn(values, played) ?? (isFirstLoss ? 'firstLoss' : null);
    if (!mistake) {
      return [];
    }
    const proved = values.map((value) => (value?.outcome === 'unknown' ? null : value));
    const better = mistake === 'firstLoss' ? [] : bestColumns(proved);
    const isDecisive =
      line.every((_, later) => later < ply || ((later - ply) % 2 === 0 ? loses : wins)[later]) &&
      winnerOf(boardOf(size, line)) !== null;
    return { ply, tag: tagAtPly(ply), mistake, played, better, isDecisive };
  });
}

export interface Report {
  /** Null for a side that never had anything to give away. */
  readonly accuracy: number | null;
  readonly isEstimate: boolean;
  /** The plies of the mistakes for which a better move is proved. */
  readonly mistakes: readonly number[];
}

/** On one side's play in the game. Undefined until its positions have been searched enough. */
export function reportOn(anyLine: AnalysisState, tag: Tag): Report | undefined {
  const state = onGame(anyLine);
  const isClassicBoard = isClassic(state.size);
  const moves = state.game.flatMap((played, ply) => {
    const finding = findingAt(state, ply);
    const isExact = finding && isProved(finding) && finding.values[played]?.outcome !== 'unknown';
    const isReady = isExact || (finding && !isClassicBoard && finding.looks.columns > 1);
    return isReady ? { ply, played, values: finding.values, isExact } : [];
  });
  if (moves.length < state.game.length) {
    return undefined;
  }
  const own = moves.filter(({ ply }) => tagAtPly(ply) === tag);
  return {
    accuracy: accuracyOf(own),
    isEstimate: own.some(({ isExact }) => !isExact),
    mistakes: own.filter(({ values, played }) => mistakeIn(values, played)).map(({ ply }) => ply),
  };
}
