import { range } from '@/lib/engine/math';
import { MODE_IDS, type ModeId } from '@/lib/games/autobattler/content/modes';
import { LAST_ROUND } from '@/lib/games/autobattler/rules/calendar';
import { livingPeople } from '@/lib/games/autobattler/rules/context';
import { createGame, perform } from '@/lib/games/autobattler/rules/game';
import {
  DAILY_RULES_VERSION,
  DIFFICULTIES,
  type Difficulty,
  RULES_VERSION,
} from '@/lib/games/autobattler/rules/state';
import { allPresent, settle } from '@/lib/games/autobattler/rules/timing';
import type { Recorder } from './recording';

interface Input {
  readonly difficulty: Difficulty;
  readonly mode: ModeId;
  readonly people: number;
}

/** Whole games by autoplay. The bots are the people's rivals, and so part of the rules. */
export const autobattler: Recorder<Input> = {
  game: 'autobattler',
  rulesVersion: RULES_VERSION,
  keepsRulesFrom: DAILY_RULES_VERSION,

  inputs: () =>
    DIFFICULTIES.flatMap(
      (difficulty) =>
        MODE_IDS.flatMap((mode) => [1, 5].map((people) => ({ difficulty, mode, people }))),
      // An expert's game takes many times as long.
    ).filter(
      ({ difficulty, mode, people }) =>
        difficulty !== 'expert' || (mode === 'quick' && people === 1),
    ),

  play({ difficulty, mode, people }, rulesVersion) {
    const key = `${difficulty} ${mode} ${people}`;
    const game = { ...createGame({ key, mode, difficulty, people: range(people) }), rulesVersion };
    for (const seat of livingPeople(game)) {
      perform(game, seat, { action: 'autoplay', rounds: LAST_ROUND });
    }
    settle(game, allPresent(0), LAST_ROUND);
    const seats = game.seats.map(({ placement, hp, gold, xp }) => [placement, hp, gold, xp]);
    return [game.round, game.draws, seats];
  },
};
