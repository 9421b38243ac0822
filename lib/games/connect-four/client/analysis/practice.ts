// "Find the better move". A try is a side line of one move, which the search then proves.
import { isClassic, type Tag } from '../../rules/board';
import { bestColumns, mistakeIn } from '../../rules/review';
import { reportOn } from './report';
import { type AnalysisState, findingAt, type Practice, withMove } from './state';

/** `unproved`: on a board without a solver, the try may be as good, but nothing proves it. */
export type Stage = 'asking' | 'checking' | 'wrong' | 'unproved' | 'right' | 'revealed' | 'done';

export function stageOf(state: AnalysisState, practice: Practice): Stage {
  const ply = practice.plies[practice.index];
  if (ply === undefined) {
    return 'done';
  }
  if (state.ply === ply) {
    return 'asking';
  }
  if (practice.isRevealed) {
    return 'revealed';
  }
  const values = findingAt(state, ply)?.values ?? [];
  const tried = state.line[ply] as number;
  if (values[tried]?.outcome === 'unknown') {
    const isSearched = (findingAt(state, ply + 1)?.looks.columns ?? 0) > 1;
    return isSearched && !isClassic(state.size) ? 'unproved' : 'checking';
  }
  return mistakeIn(values, tried) ? 'wrong' : 'right';
}

export function startPractice(state: AnalysisState, tag: Tag): AnalysisState {
  const plies = reportOn(state, tag)?.mistakes ?? [];
  const practice = { tag, plies, index: 0, found: 0, missed: null, isRevealed: false };
  return plies.length > 0 ? asking(state, practice) : state;
}

/** Takes the try back. */
export function retry(state: AnalysisState, practice: Practice): AnalysisState {
  return asking(state, { ...practice, missed: state.line[state.ply - 1] ?? null });
}

export function reveal(state: AnalysisState, practice: Practice): AnalysisState {
  const asked = asking(state, { ...practice, isRevealed: true });
  const values = findingAt(asked, asked.ply)?.values ?? [];
  const [best = 0] = bestColumns(values.map((each) => (each?.outcome === 'unknown' ? null : each)));
  return withMove(asked, best);
}

export function nextMistake(state: AnalysisState, practice: Practice): AnalysisState {
  return asking(state, {
    ...practice,
    index: practice.index + 1,
    found: practice.found + Number(stageOf(state, practice) === 'right'),
    missed: null,
    isRevealed: false,
  });
}

function asking(state: AnalysisState, practice: Practice): AnalysisState {
  const { game } = state;
  return { ...state, practice, line: game, ply: practice.plies[practice.index] ?? game.length };
}
