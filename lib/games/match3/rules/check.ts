import { sum } from '@/lib/engine/math';
import { type Board, countObstacle, HOLE, LEGEND, parseLayout } from './board';
import { startGame } from './game';
import { arrivedRelics } from './gravity';
import { allowanceOf, type Level, MAX_MOVES, MAX_SIDE, MIN_GEM_KINDS, MIN_SIDE } from './level';
import {
  COLOURS,
  type Colour,
  type Counter,
  isGoal,
  lowestOf,
  OBSTACLES,
  type Obstacle,
  termsOf,
  UNBOUNDED,
} from './objectives';
import { buildBoard, findTrackFault, type TrackFault } from './tracks';

export type LevelFault =
  | 'size'
  | 'unknown_sign'
  | 'gem_kinds'
  | 'no_goal'
  | 'no_limit'
  | 'goal_out_of_reach'
  | 'relic_at_exit'
  | 'no_move'
  | TrackFault;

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
  const trackFault = findTrackFault(level);
  if (trackFault) {
    return trackFault;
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
  if (arrivedRelics(buildBoard(level)).length > 0) {
    return 'relic_at_exit';
  }
  return startGame({ ...level, isGenerous: false }, 0).ending ? 'no_move' : undefined;
}

/** The index of an objective that asks for more than there is, or -1. */
export function findUnreachable(level: Level): number {
  const board = parseLayout(level.layout);
  return level.objectives.findIndex((objective) => {
    // More dynamite falls in for a goal of its own.
    const isRestocked = objective.subject === 'dynamite' && countObstacle(board, 'dynamite') > 0;
    const supplies = termsOf(objective).map(
      ({ event, weight }) => weight * supplyOf(event, board, level),
    );
    return !isRestocked && lowestOf(objective) > sum(supplies);
  });
}

/** How much of it there is sure to be. */
function supplyOf(counter: Counter, board: Board, { gemKinds, hasFireflies }: Level): number {
  if (OBSTACLES.includes(counter as Obstacle)) {
    return countObstacle(board, counter as Obstacle);
  }
  if (counter === 'firefly' && !hasFireflies) {
    return board.cells.filter(({ piece }) => piece.kind === 'firefly').length;
  }
  return COLOURS.indexOf(counter as Colour) >= gemKinds ? 0 : UNBOUNDED;
}
