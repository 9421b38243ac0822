import type { GameName } from '../game-names';

const DAILY = 'daily:';

export function dailyCourse(day: string): string {
  return DAILY + day;
}

/** Undefined for a course that is no daily. */
export function dayOfCourse(course: string): string | undefined {
  return course.startsWith(DAILY) ? course.slice(DAILY.length) : undefined;
}

/** Without a day, the page shows today's. */
export function dailyPath(game: GameName, day?: string): string {
  return `/${game}/daily${day ? `?day=${day}` : ''}`;
}

export function replayPath(game: GameName, id: string): string {
  return `/${game}/replays/${id}`;
}
