import { boardOf } from '../../rules/board';
import { proveOutcome } from '../../rules/outcomes';
import type { Knowledge } from '../../rules/solver/exact-play';
import { type Values, valueColumns } from '../../rules/values';
import type { Look } from './looks';

/** A table of 32 MB, which an analysis keeps from one position to the next. */
export const ANALYSIS_BUCKET_BITS = 19;

/** The worker's part of an analysis. Pages must not import it, or they would load the solver. */
export function takeLook({ aim, size, moves, known, nodes }: Look, knowledge: Knowledge): Values {
  const board = boardOf(size, moves);
  return aim === 'outcome'
    ? proveOutcome(board, known, nodes, knowledge)
    : valueColumns(board, nodes, knowledge, known);
}
