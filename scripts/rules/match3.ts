import { CAMPAIGNS } from '@/lib/games/match3/content/campaigns';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { playMoves, RULES_VERSION, resultOf, startGame } from '@/lib/games/match3/rules/game';
import type { Level } from '@/lib/games/match3/rules/level';
import type { Recorder } from './recording';

/** From x and y, to x and y, and the time. */
type PackedMove = readonly [number, number, number, number, number];

/** The bot's attempts at every third level. Each holds its level, so that tuning one changes none. */
export const match3: Recorder<{ level: Level; seed: number; moves: PackedMove[] }> = {
  game: 'match3',
  rulesVersion: RULES_VERSION,
  keepsRulesFrom: 1,

  inputs: () =>
    CAMPAIGNS.flatMap(({ levels }) => levels)
      .filter((_, index) => index % 3 === 2)
      .map(({ level }, seed) => {
        const { moves } = playByBot(level, seed);
        return {
          level,
          seed,
          moves: moves.map(({ from, to, at = 0 }) => [from.x, from.y, to.x, to.y, at]),
        };
      }),

  play({ level, seed, moves }, rulesVersion) {
    const game = startGame(level, seed, undefined, rulesVersion);
    const fault = playMoves(
      game,
      moves.map(([x, y, toX, toY, at]) => ({ from: { x, y }, to: { x: toX, y: toY }, at })),
    );
    return [fault, game.ending, resultOf(game), game.random.state()];
  },
};
