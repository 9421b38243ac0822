import { type Board, countObstacle, HOLE, LEGEND, parseLayout } from './board';
import { startGame } from './game';
import { arrivedRelics } from './gravity';
import { allowanceOf, type Level, MAX_MOVES, MAX_SIDE, MIN_GEM_KINDS, MIN_SIDE } from './level';
import { COLOURS, isGoal, lowestOf, type Objective } from './objectives';

export type LevelFault =
  | 'size'
  | 'unknown_sign'
  | 'gem_kinds'
  | 'no_goal'
  | 'no_limit'
  | 'goal_out_of_reach'
  | 'relic_at_exit'
  | 'no_move';

/** The first reason why a level cannot be played, if there is one. */
export function findFault(level: Level): LevelFault | undefined {
  const { layout, gemKinds, objectives } = level;
  const width = layout[0]?.length ?? 0;
  const fits = (side: number) => side >= MIN_SIDE && side <= MAX_SIDE;
  if (!fits(width) || !fits(layout.length) || layout.some((row) => row.length !== width)) {
    return 'size';
  }
  if ([...layout.join('')].some((sign) => sign !== HOLE && !LEGEND[sign])) {
    return 'unknown_sign';
  }
  if (gemKinds < MIN_GEM_KINDS || gemKinds > COLOURS.length) {
    return 'gem_kinds';
  }
  if (!objectives.some(isGoal)) {
    return 'no_goal';
  }
  const moves = allowanceOf(level, 'moves');
  if (moves === null ? allowanceOf(level, 'time') === null : moves > MAX_MOVES) {
    return 'no_limit';
  }
  if (findUnreachable(level) >= 0) {
    return 'goal_out_of_reach';
  }
  if (arrivedRelics(parseLayout(layout)).length > 0) {
    return 'relic_at_exit';
  }
  return startGame(level, 0).ending ? 'no_move' : undefined;
}

/** The index of an objective that asks for more than there is, or -1. */
export function findUnreachable({ layout, gemKinds, objectives }: Level): number {
  const board = parseLayout(layout);
  return objectives.findIndex((one) => lowestOf(one) > supplyFor(one, board, gemKinds));
}

/** How much of what the objective counts there is sure to be; its own demand, if that is endless. */
function supplyFor(objective: Objective, board: Board, gemKinds: number): number {
  if (objective.type === 'clear') {
    return countObstacle(board, objective.subject);
  }
  const isMissing = objective.type === 'collect' && COLOURS.indexOf(objective.subject) >= gemKinds;
  return isMissing ? 0 : lowestOf(objective);
}
