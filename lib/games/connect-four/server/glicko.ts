import rate from 'glicko2-lite';
import { DAY } from '@/lib/platform/time';

export interface Skill {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };

/** A rating is provisional while its deviation is above this. */
const ESTABLISHED_DEVIATION = 110;

/** Glickman's τ, which limits how fast the volatility changes. */
const TAU = 0.5;

/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** Each game is rated as a period of its own, and this long without one counts as an idle period. */
const IDLE_PERIOD = 5 * DAY;

/** A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function afterGames(
  skill: Skill,
  games: readonly { opponent: Skill; score: number }[],
): Skill {
  const { rating, rd, vol } = rate(
    skill.rating,
    skill.deviation,
    skill.volatility,
    games.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: TAU },
  );
  return { rating, deviation: rd, volatility: vol };
}

export function afterIdling({ rating, deviation, volatility }: Skill, idleMs: number): Skill {
  const variance = deviation ** 2 + ((volatility * SCALE) ** 2 * Math.max(0, idleMs)) / IDLE_PERIOD;
  return { rating, deviation: Math.min(NEWCOMER.deviation, Math.sqrt(variance)), volatility };
}

export function isProvisional({ deviation }: Skill): boolean {
  return deviation > ESTABLISHED_DEVIATION;
}

/** When idling from `now` on makes the rating provisional; 0 if it is so already. */
export function establishedUntil({ deviation, volatility }: Skill, now: number): number {
  const periods = (ESTABLISHED_DEVIATION ** 2 - deviation ** 2) / (volatility * SCALE) ** 2;
  return periods > 0 ? now + Math.round(periods * IDLE_PERIOD) : 0;
}
