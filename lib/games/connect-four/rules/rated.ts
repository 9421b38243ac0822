// Which games count for the ratings, and who is ranked by them.
import { UNTIMED_PLIES } from './clocks';
import type { Match } from './match';

/** A draw that is agreed with fewer discs on the board says nothing about its players. */
export const MIN_DRAW_DISCS = 12;

/** Between the same two players, by the UTC day on which the games start. */
export const RATED_GAMES_A_DAY = 10;

/** Different ones in rated games, before the leaderboard lists an account. */
export const OPPONENTS_FOR_RANK = 5;

/** For a rated game that starts after `earlier` others of the same two players on this day. */
export function numberRatedGame(match: Match, earlier: number): Match {
  const terms = { ...match.terms, isRated: earlier < RATED_GAMES_A_DAY };
  return { ...match, terms, ratedNumber: earlier + 1 };
}

/** It was meant to be rated, but its players had used up the day's rated games. */
export function isOverLimit({ ratedNumber }: Match): boolean {
  return (ratedNumber ?? 0) > RATED_GAMES_A_DAY;
}

export function hasRatableResult({ ending, board }: Match): boolean {
  const discs = board.moves.length;
  if (ending?.method === 'Draw') {
    return discs >= MIN_DRAW_DISCS;
  }
  // Not to turn up is as if one had called the game off.
  return Boolean(ending?.winner) && (ending?.method === 'Resigned' || discs >= UNTIMED_PLIES);
}

/** Whether the day's rated games are used up once this game has ended. */
export function usesUpRatedGames(match: Match): boolean {
  return isOverLimit(match) || (match.ratedNumber === RATED_GAMES_A_DAY && hasRatableResult(match));
}
