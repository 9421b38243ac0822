import type { Outcome } from '@/lib/engine/outcome';
import type { Language } from '@/lib/platform/language';
import { themeOf } from '../content/campaign';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { runTimeText } from '../progress';
import { trialOfCourse } from '../rules/courses';
import { resultOf } from '../rules/outcome';

export function describeKills(kills: number, enemies: number, language: Language): string {
  return `${kills}/${enemies} ${{ de, en }[language].run.enemies}`;
}

export function describeRun(outcome: Outcome, language: Language): string {
  const { time, grade, kills, enemies } = resultOf(outcome);
  return time === null
    ? describeKills(kills, enemies, language)
    : `${runTimeText(time, language)} · ${grade}`;
}

export function nameCourse(course: string, language: Language): string {
  const { trials, levels, race } = { de, en }[language];
  const trial = trialOfCourse(course);
  return trial
    ? `${trials.one} ${trial.map} · ${levels[themeOf(trial.setup.level)].name}`
    : race.title;
}
