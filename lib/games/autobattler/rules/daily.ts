import { floor, max } from '@/lib/engine/math';
import type { Outcome } from '@/lib/engine/outcome';
import { LAST_ROUND } from './calendar';
import { seatAt } from './context';
import { type Action, createGame, perform } from './game';
import { DAILY_RULES_VERSION, type Game, RULES_VERSION } from './state';
import { allPresent, settle } from './timing';

export const DAILY_SEAT = 0;
export const DAILY_DIFFICULTY = 'medium';
const PLACES = 8;
const POINTS_PER_PLACE = 10;
const LIFE_PER_POINT = 2;

export interface DailySetup {
  readonly key: string;
  /** The run's, where it is not today's. */
  readonly rulesVersion?: number;
}

export function startDaily({ key, rulesVersion }: DailySetup): Game {
  const game = createGame({
    key,
    mode: 'quick',
    people: [DAILY_SEAT],
    difficulty: DAILY_DIFFICULTY,
  });
  return { ...game, rulesVersion };
}

export function canPlayDaily(rulesVersion: number): boolean {
  return rulesVersion >= DAILY_RULES_VERSION && rulesVersion <= RULES_VERSION;
}

/** Plays a daily again, and shows `watch` the game after each action. Undefined if one is refused. */
export function playDaily(
  setup: DailySetup,
  actions: readonly Action[],
  watch?: (game: Game) => void,
): Game | undefined {
  const game = startDaily(setup);
  for (const action of actions) {
    if (action.action === 'autoplay' || perform(game, seatAt(game, DAILY_SEAT), action)) {
      return undefined;
    }
    settle(game, allPresent(0), LAST_ROUND);
    watch?.(game);
  }
  return game;
}

/** Among those who are out in the same place, and so have no life, the later round leads. */
export function dailyOutcome(game: Game): Outcome {
  const { placement, hp, finalRound } = seatAt(game, DAILY_SEAT);
  const life = max(0, hp);
  const round = finalRound ?? game.round;
  if (placement === null) {
    return { score: PLACES, merit: null, points: 0, figures: { life, round } };
  }
  const height = PLACES + 1 - placement;
  return {
    score: placement,
    merit: height * 1e6 + life * 1e3 + (life > 0 ? 0 : round),
    points: height * POINTS_PER_PLACE + (placement === 1 ? floor(life / LIFE_PER_POINT) : 0),
    figures: { life, round },
  };
}
