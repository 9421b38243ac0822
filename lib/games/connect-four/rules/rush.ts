import { createRandom } from '@/lib/engine/random';
import { CLASSIC_SIZE } from './board';
import { ratingOfPuzzle } from './puzzle-rating';
import type { Puzzle } from './puzzles';

export const RUSH_MS = 180_000;

/** A rush ends with this many wrong columns. */
export const RUSH_STRIKES = 3;

/** Each step draws from this many puzzles. That makes 80 steps, more than the time allows. */
const PUZZLES_PER_STEP = 5;

/** Puzzles that get harder. Half are mirrored, so that remembering a column does not help. */
export function rushOf(puzzles: readonly Puzzle[], seed: number): Puzzle[] {
  const random = createRandom(seed, 'rush');
  const mirror = (moves: readonly number[]) => moves.map((column) => CLASSIC_SIZE.x - 1 - column);
  return random
    .shuffled(puzzles)
    .toSorted((a, b) => ratingOfPuzzle(a) - ratingOfPuzzle(b))
    .filter((_, index) => index % PUZZLES_PER_STEP === 0)
    .map((puzzle) =>
      random.chance(0.5)
        ? { ...puzzle, start: mirror(puzzle.start), solution: mirror(puzzle.solution) }
        : puzzle,
    );
}
