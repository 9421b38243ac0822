import { range } from '@/lib/engine/math';
import { autoplay, createGame, numberedSeed } from '@/lib/games/autobattler/rules/game';
import { DIFFICULTIES, type Difficulty, RULES_VERSION } from '@/lib/games/autobattler/rules/state';
import type { Recorder } from './recording';

/** Whole games by autoplay. The bots are the player's rivals, and so part of the rules. */
export const autobattler: Recorder<{ seed: number; difficulty: Difficulty }> = {
  game: 'autobattler',
  rulesVersion: RULES_VERSION,

  inputs: () =>
    range(4).flatMap((seed) => DIFFICULTIES.map((difficulty) => ({ seed, difficulty }))),

  play({ seed, difficulty }) {
    const game = createGame({ seed: numberedSeed(seed), difficulty });
    autoplay(game);
    const seats = game.seats.map(({ placement, hp, gold, xp }) => [placement, hp, gold, xp]);
    return [game.round, game.streams, seats];
  },
};
