import { range } from '@/lib/engine/math';
import { startBot } from './bot';
import type { Level } from './level';

/** Tried where nobody names a seed. */
const OWN_SEEDS = range(20);
/** For all levels of a request together. Counted in moves, as the edge's clock stands still. */
const MOVE_BUDGET = 5000;

/**
 * For each level, whether the bot was not seen to win it. The editor's longer search names a
 * winning seed, so that one game is proof enough here. What the budget does not reach is unbeaten.
 */
export function findUnbeaten(
  levels: readonly Level[],
  winningSeeds: readonly (number | null | undefined)[],
): boolean[] {
  let movesLeft = MOVE_BUDGET;

  function wins(level: Level, seed: number | null | undefined): boolean {
    if (typeof seed !== 'number' || movesLeft <= 0) {
      return false;
    }
    const { game, step } = startBot(level, seed);
    for (; !game.ending && movesLeft > 0; movesLeft--) {
      step();
    }
    return game.ending === 'won';
  }

  // Named seeds come first, so that hopeless levels do not use up the budget before them.
  const isProven = levels.map((level, index) => wins(level, winningSeeds[index]));
  return levels.map(
    (level, index) => !isProven[index] && !OWN_SEEDS.some((seed) => wins(level, seed)),
  );
}
