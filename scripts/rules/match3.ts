import { CAMPAIGNS } from '@/lib/games/match3/content/campaigns';
import { PRACTICE } from '@/lib/games/match3/content/practice';
import { adviceFor } from '@/lib/games/match3/rules/advisor';
import { BOOSTERS, type Boost } from '@/lib/games/match3/rules/boosters';
import { playByBot } from '@/lib/games/match3/rules/bot';
import {
  type Action,
  type Move,
  playMove,
  playMoves,
  RULES_VERSION,
  resultOf,
  startGame,
} from '@/lib/games/match3/rules/game';
import type { Level } from '@/lib/games/match3/rules/level';
import type { Recorder } from './recording';

/** From x and y, to x and y, and the time. */
type PackedMove = readonly [number, number, number, number, number];

/** The bot's attempts at every third level, and one with every booster. Each holds its level, so that tuning one changes none. */
export const match3: Recorder<{ level: Level; seed: number; moves: (PackedMove | Boost)[] }> = {
  game: 'match3',
  rulesVersion: RULES_VERSION,
  keepsRulesFrom: 1,

  inputs: () => [
    ...CAMPAIGNS.flatMap(({ levels }) => levels)
      .filter((_, index) => index % 3 === 2)
      .map(({ level }, seed) => {
        const { moves } = playByBot(level, seed);
        return { level, seed, moves: moves.map(pack) };
      }),
    boostedRun(),
  ],

  play({ level, seed, moves }, rulesVersion) {
    const game = startGame(level, seed, undefined, rulesVersion);
    const fault = playMoves(game, moves.map(unpack));
    return [fault, game.ending, resultOf(game), game.random.state()];
  },
};

function boostedRun() {
  const { level } = PRACTICE;
  const game = startGame(level, 0);
  const moves: (PackedMove | Boost)[] = BOOSTERS.map((booster) => ({
    booster,
    cell: { x: 3, y: 3 },
  }));
  playMoves(game, moves.map(unpack));
  for (let swap = adviceFor(game); swap && !game.ending; swap = adviceFor(game)) {
    moves.push(pack(swap));
    playMove(game, swap);
  }
  return { level, seed: 0, moves };
}

function pack({ from, to, at = 0 }: Move): PackedMove {
  return [from.x, from.y, to.x, to.y, at];
}

function unpack(packed: PackedMove | Boost): Action {
  if ('booster' in packed) {
    return packed;
  }
  const [x, y, toX, toY, at] = packed;
  return { from: { x, y }, to: { x: toX, y: toY }, at };
}
