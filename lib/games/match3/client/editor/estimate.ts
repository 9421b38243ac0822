import { pause } from '@/lib/platform/browser/http';
import { startBot } from '../../rules/bot';
import type { Game } from '../../rules/game';
import { type Level, STAR_PERCENTILES } from '../../rules/level';

export const ESTIMATE_GAMES = 200;
/** The bot hands the thread back after this long, so that the page draws and answers in between. */
const SLICE_MS = 10;

export interface Estimate {
  readonly played: number;
  readonly winningScores: readonly number[];
}

/** The bot's finished games on the seeds from 0 on, until `signal` aborts. */
async function* botGames(level: Level, signal: AbortSignal): AsyncGenerator<[Game, number]> {
  let sliceEnd = 0;
  for (let seed = 0; seed < ESTIMATE_GAMES; seed++) {
    const { game, step } = startBot(level, seed);
    while (!game.ending) {
      if (performance.now() >= sliceEnd) {
        await pause(0);
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (signal.aborted) {
        return;
      }
      step();
    }
    yield [game, seed];
  }
}

/** Reports after each game. */
export async function runEstimate(
  level: Level,
  report: (estimate: Estimate) => void,
  signal: AbortSignal,
): Promise<void> {
  let winningScores: number[] = [];
  for await (const [{ ending, tally }, seed] of botGames(level, signal)) {
    winningScores = ending === 'won' ? [...winningScores, tally.score] : winningScores;
    report({ played: seed + 1, winningScores });
  }
}

/** For each level a seed on which the bot wins, or null. `report` gets the share that is done. */
export async function findWinningSeeds(
  levels: readonly Level[],
  report: (share: number) => void,
  signal: AbortSignal,
): Promise<(number | null)[]> {
  const seeds: (number | null)[] = levels.map(() => null);
  for (const [index, level] of levels.entries()) {
    for await (const [{ ending }, seed] of botGames(level, signal)) {
      report((index + (seed + 1) / ESTIMATE_GAMES) / levels.length);
      if (ending === 'won') {
        seeds[index] = seed;
        break;
      }
    }
  }
  return seeds;
}

/** The scores for two and three stars, chosen as those of the built-in campaigns were. */
export function suggestStars({ winningScores }: Estimate): Level['starScores'] {
  const sorted = winningScores.toSorted((one, other) => one - other);
  const scoreAt = (percent: number) =>
    Math.round((sorted[Math.floor((sorted.length * percent) / 100)] ?? 0) / 100) * 100;
  return [scoreAt(STAR_PERCENTILES[0]), scoreAt(STAR_PERCENTILES[1])];
}
