import { range } from '../../lib/engine/math';
import { boardOf, CLASSIC_SIZE, openColumns } from '../../lib/games/connect-four/rules/board';
import { type Grade, movesToWin } from '../../lib/games/connect-four/rules/puzzles';
import { countBits } from '../../lib/games/connect-four/rules/solver/geometry';
import { positionAfter } from '../../lib/games/connect-four/rules/solver/position';
import { scoreOfWinAt } from '../../lib/games/connect-four/rules/solver/search';
import type { Solver } from '../../lib/games/connect-four/rules/solver/solver';

const MAX_MOVES = 7;

/** The highest difficulty of each grade but the last. */
const GRADE_LIMITS = [
  ['easy', 3],
  ['medium', 6],
  ['hard', 9],
] as const;

const columnsAfter = (moves: readonly number[]) => openColumns(boardOf(CLASSIC_SIZE, moves));

/** The columns that win with at most `count` discs of the side to move. */
export function winsWithin(solver: Solver, moves: readonly number[], count: number): number[] {
  const position = positionAfter(moves);
  const bar = Math.max(0, scoreOfWinAt(position.ply) - count);
  return columnsAfter(moves).filter((column) => solver.isAbove(position, column, bar));
}

/** The solution, if the position makes a puzzle. A block that is forced anyway makes none. */
export function findSolution(solver: Solver, moves: readonly number[]): number[] | undefined {
  const { winningMoves, safeMoves } = positionAfter(moves);
  if (winningMoves !== 0 || countBits(safeMoves) < 3) {
    return undefined;
  }
  const count = range(MAX_MOVES + 1).find((each) => winsWithin(solver, moves, each).length > 0);
  return count === undefined ? undefined : onlyLine(solver, moves, count);
}

function onlyLine(solver: Solver, moves: readonly number[], count: number): number[] | undefined {
  const [column, rival] = winsWithin(solver, moves, count);
  if (column === undefined || rival !== undefined) {
    return undefined;
  }
  if (count === 1) {
    return [column];
  }
  for (const reply of columnsAfter([...moves, column])) {
    const next = [...moves, column, reply];
    const isLongest = winsWithin(solver, next, count - 2).length === 0;
    const rest = isLongest ? onlyLine(solver, next, count - 1) : undefined;
    if (rest) {
      return [column, reply, ...rest];
    }
  }
  return undefined;
}

/** Each move counts one, and two more if it is quiet: people find threats far more easily. */
export function gradeOf(start: readonly number[], solution: readonly number[]): Grade {
  const quietMoves = range(movesToWin({ solution }) - 1).filter((step) => {
    const after = positionAfter([...start, ...solution.slice(0, 2 * step + 1)]);
    const { playableOdd, playableEven, theirThreatsOdd, theirThreatsEven } = after;
    return ((playableOdd & theirThreatsOdd) | (playableEven & theirThreatsEven)) === 0;
  });
  const difficulty = movesToWin({ solution }) + 2 * quietMoves.length;
  return GRADE_LIMITS.find(([, limit]) => difficulty <= limit)?.[0] ?? 'expert';
}
