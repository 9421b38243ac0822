import type { Outcome } from '@/lib/engine/outcome';
import type { GameData } from '../game-data';
import type { Language } from '../language';
import { dayOfCourse } from './addresses';
import de from './messages/de.json';
import en from './messages/en.json';

export function describeOutcome(
  game: GameData,
  outcome: Outcome | null,
  language: Language,
): string {
  return outcome ? game.runs.describe(outcome, language) : '';
}

export function describeCourse(game: GameData, course: string, language: Language): string {
  const day = dayOfCourse(course);
  if (!day) {
    return game.runs.nameOf?.(course, language) ?? game.title[language];
  }
  const date = new Date(day).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
  return { de, en }[language].dailyOf.replace('{date}', date);
}
