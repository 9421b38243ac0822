import { isFinished } from '../../lib/games/autobattler/rules/context';
import { createGame, type Setup } from '../../lib/games/autobattler/rules/game';
import { closeRound } from '../../lib/games/autobattler/rules/rounds';
import type { Game } from '../../lib/games/autobattler/rules/state';

/** A whole game of eight bots. The same number gives the same game. */
export function playBotGame(number: number, setup: Pick<Setup, 'difficulty' | 'skills'>): Game {
  const game = createGame({ key: `${number}`, mode: 'full', people: [], ...setup });
  while (!isFinished(game)) {
    closeRound(game);
  }
  return game;
}
