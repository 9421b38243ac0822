import { and, eq, sql } from 'drizzle-orm';
import { rate } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { autobattlerRatings as ratings } from '@/db/schema/autobattler';
import { clamp, range } from '@/lib/engine/math';
import { DIFFICULTIES, type Difficulty, type Game, type Rating, type Seat } from '../rules/state';

/** A first game moves it by up to about 100 points, and a settled one by about 35. */
export const FIRST_RATING: Rating = { mu: 25, sigma: 2.5 };
const FIRST_POINTS = 1000;
const POINTS_PER_MU = 30;
/** The uncertainty that each game adds, so that a rating never freezes. */
const TAU = 0.2;

/** Spaced by the bots' average places against each other. */
const BOT_POINTS: Readonly<Record<Difficulty, number>> = {
  easy: 750,
  medium: 1200,
  hard: 1370,
  expert: 1570,
};
const BOT_SIGMA = 1;

/** Of `mu` alone: the usual `mu - 3 sigma` can rise after a last place. */
export function pointsOf({ mu }: Rating): number {
  return Math.round(FIRST_POINTS + (mu - FIRST_RATING.mu) * POINTS_PER_MU);
}

export function botRating(skill: Difficulty): Rating {
  return {
    mu: FIRST_RATING.mu + (BOT_POINTS[skill] - FIRST_POINTS) / POINTS_PER_MU,
    sigma: BOT_SIGMA,
  };
}

/** A mix of two neighbouring difficulties that averages about these points, the weakest first. */
export function botsFor(points: number, count: number): Difficulty[] {
  const weaker = DIFFICULTIES.findLast((skill) => BOT_POINTS[skill] <= points) ?? 'easy';
  const stronger = DIFFICULTIES[DIFFICULTIES.indexOf(weaker) + 1] ?? weaker;
  const gap = BOT_POINTS[stronger] - BOT_POINTS[weaker];
  const share = gap && clamp((points - BOT_POINTS[weaker]) / gap, 0, 1);
  return range(count).map((index) => (index < Math.round(count * (1 - share)) ? weaker : stronger));
}

/**
 * Undefined until the seat is placed in a ranked game. The model compares seats in pairs, so the
 * result does not depend on the order of those who are still in, and need not wait for them.
 */
export function ratingAfter(game: Game, { index, placement }: Seat): Rating | undefined {
  if (!game.ratings || placement === null) {
    return undefined;
  }
  const teams = game.ratings.map((rating) => [rating]);
  const rank = game.seats.map((seat) => seat.placement ?? 1);
  return rate(teams, { rank, model: bradleyTerryFull, tau: TAU })[index]?.[0];
}

/** Changes nothing if the rating with which the game began has since been removed or merged away. */
export function updateRating(id: string, playerId: string, game: Game, seat: Seat): Statement[] {
  const rating = ratingAfter(game, seat);
  if (!rating) {
    return [];
  }
  return [
    db()
      .update(ratings)
      .set({ ...rating, points: pointsOf(rating), games: sql`${ratings.games} + 1`, gameId: null })
      .where(and(eq(ratings.playerId, playerId), eq(ratings.gameId, id))),
  ];
}
