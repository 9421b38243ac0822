import { countObstacle, parseLayout } from '../rules/board';
import { featuresOf, type Level } from '../rules/level';
import { AUTOMATIC, type LevelDesign } from './design';

/** What calibration decides. */
export interface Tuning {
  /** Moves, or seconds for a timed level. */
  readonly limit: number;
  readonly twoStars: number;
  readonly threeStars: number;
}

export function buildLevel(design: LevelDesign, { limit, twoStars, threeStars }: Tuning): Level {
  const rows = design.layout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  const layout = rows.map(([signs = '']) => signs);
  const tracks = rows.flatMap(([, signs]) => signs ?? []);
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
    ...featuresOf({ ...design, tracks }),
  };
}
