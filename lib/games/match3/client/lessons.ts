import type { Stage } from '../content/design';
import { countObstacle } from '../rules/board';
import { isTimed } from '../rules/level';
import { highestOf, OBSTACLES, type Obstacle, type Special, UNBOUNDED } from '../rules/objectives';
import { buildBoard } from '../rules/tracks';

export type Lesson =
  | Obstacle
  | Special
  | 'swap'
  | 'stars'
  | 'collect'
  | 'time'
  | 'constraint'
  | 'belt'
  | 'portal'
  | 'composed';

/** What there is to explain about a level, the most particular first. */
export function lessonsOf({ level }: Pick<Stage, 'level'>): Lesson[] {
  const board = buildBoard(level);
  const { objectives } = level;
  const bounded = objectives.filter((objective) => highestOf(objective) < UNBOUNDED);
  const features = {
    // First, since it ends the level of a player who does not know it.
    dynamite: countObstacle(board, 'dynamite') > 0,
    firefly: level.hasFireflies,
    portal: board.portals.length > 0,
    belt: board.belts.length > 0,
    composed: objectives.some(({ type }) => type === 'composed'),
  };
  const lessons: Lesson[] = [
    ...(Object.keys(features) as (keyof typeof features)[]).filter((name) => features[name]),
    ...OBSTACLES.filter((obstacle) => countObstacle(board, obstacle) > 0),
    ...objectives.flatMap((objective) => (objective.type === 'fire' ? [objective.subject] : [])),
    ...(isTimed(level) ? ['time' as const] : []),
    ...(bounded.some(({ type }) => type !== 'moves' && type !== 'time')
      ? ['constraint' as const]
      : []),
    ...(objectives.some(({ type }) => type === 'collect') ? ['collect' as const] : []),
  ];
  return [...new Set(lessons)];
}

/**
 * What to tell this player now: one thing, after swapping if that is new too. Campaigns can be
 * played in any order, so whatever is new to the player is taught wherever it turns up.
 */
export function lessonsFor(stage: Stage, learned: readonly string[]): Lesson[] {
  const lessons = lessonsOf(stage);
  const isNew = (lesson: Lesson) => !learned.includes(keyOf(lesson));
  if (isNew('swap')) {
    return ['swap', ...lessons.slice(0, 1)];
  }
  const fresh = ([...lessons, 'stars'] as const).filter(isNew);
  return [...fresh, ...(stage.role === 'teaching' ? lessons : [])].slice(0, 1);
}

export function keyOf(lesson: Lesson): string {
  return `match3.${lesson}`;
}
