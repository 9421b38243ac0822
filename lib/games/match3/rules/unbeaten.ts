import { range } from '@/lib/engine/math';
import { startBot } from './bot';
import type { Level } from './level';

/** Tried where nobody names a seed. */
const OWN_SEEDS = range(20);
/**
 * Moves and matches, for all levels of a request together: the edge's clock stands still while code
 * runs, and a move costs about as much as its cascade is long.
 */
const STEP_BUDGET = 15_000;

/**
 * For each level, whether the bot was not seen to win it. The editor's longer search names a
 * winning seed, so that one game is proof enough here. What the budget does not reach is unbeaten.
 */
export function findUnbeaten(
  levels: readonly Level[],
  winningSeeds: readonly (number | null | undefined)[],
): boolean[] {
  let stepsLeft = STEP_BUDGET;

  function wins(level: Level, seed: number | null | undefined): boolean {
    if (typeof seed !== 'number' || stepsLeft <= 0) {
      return false;
    }
    const { game, step } = startBot(level, seed);
    const steps = () => game.tally.moves + game.tally.matches;
    while (!game.ending && steps() < stepsLeft) {
      step();
    }
    stepsLeft -= steps();
    return game.ending === 'won';
  }

  // Named seeds come first, so that hopeless levels do not use up the budget before them.
  const isProven = levels.map((level, index) => wins(level, winningSeeds[index]));
  return levels.map(
    (level, index) => !isProven[index] && !OWN_SEEDS.some((seed) => wins(level, seed)),
  );
}
