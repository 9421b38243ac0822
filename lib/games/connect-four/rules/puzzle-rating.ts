// A player's strength at puzzles. It depends on which puzzles were solved and missed at the first
// try, and not on their order, so the tries of several devices can simply be joined.
import { abs, range, round, sqrt, sum } from '@/lib/engine/math';
import { type Grade, movesToWin, type Puzzle } from './puzzles';

/** Puzzles by their numbers. */
export interface FirstTries {
  readonly passed: readonly number[];
  readonly failed: readonly number[];
}

export interface PuzzleRating {
  readonly rating: number;
  readonly isProvisional: boolean;
}

/** As for games: what is assumed of a new player, and the deviation at which a rating is settled. */
const START = 1500;
const START_DEVIATION = 350;
const SETTLED_DEVIATION = 110;

/** Elo's scale: a lead of 400 points makes the odds ten times as good. */
const POINTS_PER_LOG_ODDS = 173.7178;

const GRADE_RATINGS: Readonly<Record<Grade, number>> = {
  easy: 800,
  medium: 1100,
  hard: 1400,
  expert: 1700,
};
const POINTS_PER_MOVE = 80;

export function ratingOfPuzzle(puzzle: Puzzle): number {
  return GRADE_RATINGS[puzzle.grade] + POINTS_PER_MOVE * movesToWin(puzzle);
}

export function hasTried({ passed, failed }: FirstTries, number: number): boolean {
  return passed.includes(number) || failed.includes(number);
}

/** The likeliest rating. `puzzleRatings` has those of the puzzles, from number 1 on. */
export function ratingAfter(tries: FirstTries, puzzleRatings: readonly number[]): PuzzleRating {
  const ratingsOf = (numbers: readonly number[]) =>
    numbers.flatMap((number) => puzzleRatings[number - 1] ?? []);
  const passed = ratingsOf(tries.passed);
  const met = [...passed, ...ratingsOf(tries.failed)];
  const chancesAt = (rating: number) => met.map((puzzle) => chanceWith(rating - puzzle));
  const priorWeight =
    (POINTS_PER_LOG_ODDS * POINTS_PER_LOG_ODDS) / (START_DEVIATION * START_DEVIATION);

  let [low, high] = [0, 4096];
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    const pullToStart = (priorWeight * (middle - START)) / POINTS_PER_LOG_ODDS;
    [low, high] =
      passed.length - sum(chancesAt(middle)) > pullToStart ? [middle, high] : [low, middle];
  }
  const weight = priorWeight + sum(chancesAt(low).map((chance) => chance * (1 - chance)));
  return {
    rating: round(low),
    isProvisional: POINTS_PER_LOG_ODDS / sqrt(weight) > SETTLED_DEVIATION,
  };
}

/** The logistic curve. `Math.exp` differs between engines, so it is (1 + x/4096) to the 4096th. */
function chanceWith(lead: number): number {
  const root = 1 - lead / POINTS_PER_LOG_ODDS / 4096;
  return 1 / (1 + range(12).reduce((power) => power * power, root));
}

/**
 * The untried puzzle nearest to the player's rating, preferably one that they have never solved. Of
 * equally near ones it is the first behind the number `after`, so that skipping goes round them all.
 */
export function puzzleAtLevel(
  progress: FirstTries & { readonly solved: readonly number[] },
  puzzleRatings: readonly number[],
  after = 0,
): number | undefined {
  const { rating } = ratingAfter(progress, puzzleRatings);
  const open = puzzleRatings
    .map((each, index) => ({ number: index + 1, distance: abs(each - rating) }))
    .filter(({ number }) => !hasTried(progress, number) && number !== after)
    .sort((a, b) => a.distance - b.distance || Number(b.number > after) - Number(a.number > after));
  return (open.find(({ number }) => !progress.solved.includes(number)) ?? open[0])?.number;
}
