import { range } from '../../lib/engine/math';
import { createRandom } from '../../lib/engine/random';
import { buildLevel, type Tuning } from '../../lib/games/match3/content/build';
import type { LevelDesign, Role } from '../../lib/games/match3/content/design';
import { adviceFor } from '../../lib/games/match3/rules/advisor';
import { playByBot } from '../../lib/games/match3/rules/bot';
import { findFault } from '../../lib/games/match3/rules/check';
import { type Level, STAR_PERCENTILES } from '../../lib/games/match3/rules/level';
import { legalSwaps } from '../../lib/games/match3/rules/matches';
import { percentile } from '../bench/row';

/** In per cent: the win rates that a role allows, and the one that its limit is chosen for. */
export const BANDS: Record<Role, { lowest: number; aim: number; highest: number }> = {
  teaching: { lowest: 90, aim: 99, highest: 100 },
  normal: { lowest: 55, aim: 66, highest: 75 },
  peak: { lowest: 30, aim: 38, highest: 45 },
};

/** The limits that calibration chooses from. Clocks are set in steps of two seconds. */
const MOVE_LIMITS = range(56).map((index) => 5 + index);
const TIME_LIMITS = range(110).map((index) => 20 + 2 * index);

/** In a generous level, nearly every win is meant to earn three stars. */
const GENEROUS_PERCENTILES = [1, 5];

export interface Measurement extends Tuning {
  /** In per cent, on the seeds that chose the limit, and on as many others. */
  readonly winRate: number;
  readonly freshWinRate: number;
}

export function tune(design: LevelDesign, seedCount: number): Measurement {
  const seeds = range(seedCount);
  const limit = chooseLimit(design, seeds);
  const level = levelWith(design, limit);
  const scores = winsOf(level, seeds).map(({ score }) => score);
  const [twoStars = 0, threeStars = 0] = (
    design.isGenerous ? GENEROUS_PERCENTILES : STAR_PERCENTILES
  ).map((percent) => Math.round(percentile(scores, percent) / 100) * 100);
  const freshSeeds = seeds.map((seed) => seed + seedCount);
  return {
    limit,
    twoStars,
    threeStars,
    winRate: (100 * scores.length) / seedCount,
    freshWinRate: (100 * winsOf(level, freshSeeds).length) / seedCount,
  };
}

/** The bot does not look at the limit, so one generous run per seed tells its rate for every limit. */
export function chooseLimit(design: LevelDesign, seeds: readonly number[]): number {
  const limits = design.isTimed ? TIME_LIMITS : MOVE_LIMITS;
  const wins = winsOf(levelWith(design, Math.max(...limits)), seeds);
  const needs = wins.map(({ moves, time }) => (design.isTimed ? time : moves));
  const miss = (limit: number) => {
    const winRate = (100 * needs.filter((need) => need <= limit).length) / seeds.length;
    return Math.abs(winRate - BANDS[design.role ?? 'normal'].aim);
  };
  return limits.reduce((best, limit) => (miss(limit) < miss(best) ? limit : best));
}

function levelWith(design: LevelDesign, limit: number): Level {
  const level = buildLevel(design, { limit, twoStars: 0, threeStars: 0 });
  const fault = findFault(level);
  if (fault) {
    throw new Error(`"${design.en}" cannot be played: ${fault}.`);
  }
  return level;
}

/** Takes the hint for one move in three, and otherwise any swap. */
export function beginner(seed: number): typeof adviceFor {
  const random = createRandom(seed, 'beginner');
  return (game) => (random.chance(1 / 3) ? adviceFor(game) : random.pick(legalSwaps(game.board)));
}

function winsOf(level: Level, seeds: readonly number[]) {
  return seeds
    .map((seed) => playByBot(level, seed, level.isGenerous ? beginner(seed) : adviceFor).game)
    .filter(({ ending }) => ending === 'won')
    .map(({ tally }) => tally);
}
