import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { LEVEL_COUNT, VARIANT_COUNT } from '../content/campaign';
import { TRIAL_TABLE } from '../content/trial-table';
import { Difficulty } from '../content/types';
import type { RunSetup } from './run';

const LIMIT_SECONDS = 600;
/** The last two levels leave too little of the ten minutes for a second life. */
const DAILY_LEVELS = 5;
/** The same for all, so that a ghost has met the same enemies. */
const TRIAL_SEED = 1;

export interface Trial {
  /** Level and variant from 1, such as `3-2`. */
  readonly map: string;
  /** Ends in the map's revision, so that a changed map gets a new leaderboard. */
  readonly course: string;
  readonly setup: RunSetup;
}

export function setupOf(level: number, variant: number, seed: number): RunSetup {
  const [parSeconds = LIMIT_SECONDS] = TRIAL_TABLE[level]?.[variant] ?? [];
  const difficulty = Difficulty.NORMAL;
  const limitSeconds = LIMIT_SECONDS;
  return { level, variant, difficulty, seed, limitSeconds, parSeconds, ranksKills: true };
}

export function drawDaily(seed: number): RunSetup {
  const random = createRandom(seed, 'daily');
  return setupOf(random.int(0, DAILY_LEVELS - 1), random.int(0, VARIANT_COUNT - 1), seed);
}

export const TRIALS: readonly Trial[] = range(LEVEL_COUNT).flatMap((level) =>
  range(VARIANT_COUNT).map((variant) => {
    const map = `${level + 1}-${variant + 1}`;
    return {
      map,
      course: `trial:${map}:${TRIAL_TABLE[level]?.[variant]?.[1]}`,
      setup: { ...setupOf(level, variant, TRIAL_SEED), ranksKills: false },
    };
  }),
);

export function trialOfMap(map: string | undefined): Trial | undefined {
  return TRIALS.find((trial) => trial.map === map);
}

/** Today's trial on the map of this course, which may be of an earlier revision. */
export function trialOfCourse(course: string): Trial | undefined {
  const [kind, map] = course.split(':');
  return kind === 'trial' ? trialOfMap(map) : undefined;
}

const PARTY = 'party:';

export function raceCourse(roundId: string): string {
  return PARTY + roundId;
}

/** Undefined for a course that is no race. */
export function roundOfCourse(course: string): string | undefined {
  return course.startsWith(PARTY) ? course.slice(PARTY.length) : undefined;
}
