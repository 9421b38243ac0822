import { floor, max, min } from '@/lib/engine/math';
import type { Outcome, Verifier } from '@/lib/engine/outcome';
import type { Stage } from '../content/design';
import { isBoost } from './boosters';
import { type Action, type Game, playMoves, RULES_VERSION, resultOf, startGame } from './game';

/** In the order of results a win outweighs any score. */
export const WIN_MERIT = 1e9;

/** For the weekly table: the points to start from, those for a three-star score, and the most. */
const POINTS = {
  won: { base: 50, forThreeStars: 40, most: 100 },
  lost: { base: 0, forThreeStars: 30, most: 40 },
};

export interface DailySetup {
  readonly stage: Stage;
  readonly seed: number;
}

export function dailyOutcome(game: Game): Outcome {
  const { completed, score } = resultOf(game);
  const { base, forThreeStars, most } = POINTS[completed ? 'won' : 'lost'];
  return {
    score,
    merit: Number(completed) * WIN_MERIT + score,
    points: min(most, base + floor((forThreeStars * score) / max(1, game.level.starScores[1]))),
    figures: { won: Number(completed), moves: game.tally.moves },
  };
}

export const verifyDaily: Verifier = ({ rulesVersion, setup, log }) => {
  if (rulesVersion > RULES_VERSION) {
    return 'other_rules';
  }
  const { stage, seed } = setup as DailySetup;
  const game = startGame(stage.level, seed, undefined, rulesVersion);
  const moves = log as Action[];
  return moves.some(isBoost) || playMoves(game, moves) ? 'invalid_log' : dailyOutcome(game);
};

/** Whether `moves` begin with all of `earlier`. */
export function continues(moves: readonly Action[], earlier: readonly Action[]): boolean {
  const nameOf = (move: Action) =>
    isBoost(move) ? move.booster : [move.from.x, move.from.y, move.to.x, move.to.y].join();
  return earlier.every((move, index) => moves[index] && nameOf(moves[index]) === nameOf(move));
}
