import { floor, min } from '@/lib/engine/math';
import type { Outcome } from '@/lib/engine/outcome';
import { MONSTERS } from '../../content/monsters';
import { DAILY_BOSS_DEPTH, DAILY_WON } from '../depth';
import { TICKS_PER_SECOND } from '../time';
import { DAILY_TICKS, type DailyRun, heroOf } from './run';

/** For all of the boss's health, and after the win for each second and point of health left. */
const SCORES = { boss: 1000, second: 10, health: 5 };
const MERIT_PER_DEPTH = 1_000_000;

/** By depth: the week's points at a score of zero, and the most, which `fullAt` gives. */
const POINTS = [
  { least: 0, most: 24, fullAt: 800 },
  { least: 25, most: 44, fullAt: 1600 },
  { least: 45, most: 59, fullAt: 2400 },
  { least: 60, most: 74, fullAt: 3400 },
  { least: 75, most: 100, fullAt: 7000 },
] as const;

export function scoreOf(daily: DailyRun): number {
  const { run } = daily.world;
  if (run.status === 'won') {
    const seconds = floor((DAILY_TICKS - run.tick) / TICKS_PER_SECOND);
    return (
      daily.earned + SCORES.boss + SCORES.second * seconds + SCORES.health * heroOf(daily).health
    );
  }
  const boss = run.floor.monsters.find(({ type }) => MONSTERS[type].trait === 'boss');
  const wounded = boss ? 1 - boss.health / boss.maxHealth : Number(run.depth === DAILY_BOSS_DEPTH);
  return daily.earned + floor(SCORES.boss * wounded);
}

export function pointsOf(depth: number, score: number): number {
  const { least, most, fullAt } = POINTS[depth - 1] ?? POINTS[0];
  return least + floor((most - least) * min(1, score / fullAt));
}

export function dailyOutcome(daily: DailyRun): Outcome {
  const { run } = daily.world;
  const depth = run.status === 'won' ? DAILY_WON : run.depth;
  const score = scoreOf(daily);
  return {
    score,
    merit: depth * MERIT_PER_DEPTH + score,
    points: pointsOf(depth, score),
    figures: { depth, kills: heroOf(daily).kills, seconds: floor(run.tick / TICKS_PER_SECOND) },
  };
}
