import { countObstacle, parseLayout } from '../rules/board';
import type { Level } from '../rules/level';
import { AUTOMATIC, type LevelDesign } from './design';

/** What calibration decides. */
export interface Tuning {
  /** Moves, or seconds for a timed level. */
  readonly limit: number;
  readonly twoStars: number;
  readonly threeStars: number;
}

export function buildLevel(design: LevelDesign, { limit, twoStars, threeStars }: Tuning): Level {
  const layout = design.layout.trim().split(/\s+/);
  const board = parseLayout(layout);
  return {
    layout,
    gemKinds: design.gems,
    moveLimit: design.isTimed ? null : limit,
    timeLimit: design.isTimed ? limit : null,
    objectives: design.goals.map((goal) => {
      const automatic = goal.type === 'clear' ? countObstacle(board, goal.subject) : limit;
      return goal.target === AUTOMATIC ? { ...goal, target: automatic } : goal;
    }),
    starScores: [twoStars, threeStars],
  };
}
