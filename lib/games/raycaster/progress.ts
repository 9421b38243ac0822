import { type LevelState, STEPS_PER_SECOND } from './rules/state';

/** Whole seconds as m:ss. */
export function timeText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What tells two saves of one level apart. */
export function progressOf({ variant, enemies, steps }: LevelState) {
  return {
    map: variant + 1,
    kills: enemies.filter(({ activity }) => activity === 'dead').length,
    time: timeText(Math.floor(steps / STEPS_PER_SECOND)),
  };
}
