import { clamp, floor, round } from '@/lib/engine/math';
import type { Outcome } from '@/lib/engine/outcome';
import type { RunState } from './run';
import { STEPS_PER_SECOND } from './state';

/** Each grade's longest time, as a share of par. */
export const GRADES = [
  { name: 'S', parShare: 0.75 },
  { name: 'A', parShare: 1 },
  { name: 'B', parShare: 1.5 },
  { name: 'C', parShare: 2.5 },
  { name: 'D', parShare: Number.POSITIVE_INFINITY },
] as const;

export type Grade = (typeof GRADES)[number]['name'];

/** Getting out at all is worth more than any number of kills. */
const POINTS = { best: 100, leastOut: 25, allKills: 20 };
/** In milliseconds: longer than any run. */
const HOUR = 3_600_000;

/** An `Outcome`'s figures. */
type RunFigures = {
  /** 1 or 0. */
  readonly isOut: number;
  readonly kills: number;
  readonly enemies: number;
  readonly deaths: number;
  /** In milliseconds, like the score. */
  readonly par: number;
};

export function millisOf(steps: number): number {
  return round((steps * 1000) / STEPS_PER_SECOND);
}

/** The score is the time in milliseconds, and the time limit for whoever has not got out. */
export function outcomeOf({ setup, world, steps, kills, deaths }: RunState): Outcome {
  const isOut = world.state.outcome === 'won';
  const enemies = world.map.enemies.length;
  const par = setup.parSeconds * 1000;
  const figures: RunFigures = { isOut: Number(isOut), kills, enemies, deaths, par };
  if (!isOut) {
    const points = floor((POINTS.allKills * kills) / enemies);
    const merit = setup.ranksKills ? kills : null;
    return { score: setup.limitSeconds * 1000, merit, points, figures };
  }
  const time = millisOf(steps);
  const share = (GRADES[0].parShare * par) / time;
  const points = clamp(floor(POINTS.best * share), POINTS.leastOut, POINTS.best);
  return { score: time, merit: HOUR - time, points, figures };
}

/** What an outcome says. Time and grade are null for whoever has not got out. */
export function resultOf({ score, figures }: Pick<Outcome, 'score' | 'figures'>) {
  const { isOut, ...rest } = figures as RunFigures;
  return { ...rest, time: isOut ? score : null, grade: isOut ? gradeOf(score, rest.par) : null };
}

function gradeOf(time: number, par: number): Grade {
  return GRADES.find(({ parShare }) => time <= parShare * par)?.name ?? 'D';
}
