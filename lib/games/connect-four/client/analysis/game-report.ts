import type { Size, Tag } from '../../rules/board';
import { type Report, reportOn } from './report';
import { AnalysisSession } from './session';

export type Reports = Readonly<Record<Tag, Report>>;

/** Searches a finished game just until both sides have their report, or `signal` aborts. */
export function reportOnGame(
  size: Size,
  moves: readonly number[],
  signal: AbortSignal,
  onDone: (reports: Reports) => void,
): void {
  const search = new AbortController();
  signal.addEventListener('abort', () => search.abort());
  const study = { size, moves, line: moves, ply: moves.length };
  new AnalysisSession(study, search.signal).store.subscribe((state) => {
    const [first, second] = [reportOn(state, 1), reportOn(state, 2)];
    if (first && second) {
      search.abort();
      onDone({ 1: first, 2: second });
    }
  });
}
