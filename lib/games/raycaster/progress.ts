import { clockText } from '@/lib/platform/time';
import { killsIn, type LevelState, STEPS_PER_SECOND } from './rules/state';

/** Milliseconds as `m:ss.hh`, with the language's decimal sign. */
export function runTimeText(millis: number, language: string): string {
  const hundredths = Math.floor(millis / 10);
  const fraction = String(hundredths % 100).padStart(2, '0');
  return `${clockText(hundredths / 100)}${language === 'de' ? ',' : '.'}${fraction}`;
}

/** What tells two saves of one level apart. */
export function progressOf({ variant, enemies, steps }: LevelState) {
  return {
    map: variant + 1,
    kills: killsIn(enemies).found,
    time: clockText(steps / STEPS_PER_SECOND),
  };
}
