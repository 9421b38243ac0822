// The figures that players are told. Times are in milliseconds.
import { SECOND } from '../time';

export const MAX_MEMBERS = 16;
export const MAX_ROUNDS = 100;

/** From the host's press to the start of play: the 3-2-1, and a second for the news to travel. */
export const COUNTDOWN = 4 * SECOND;

/** After this long without a request, a member's pages are asked for one. */
export const SILENCE = 45 * SECOND;
/** If none comes within this time, the member is away. */
export const ANSWER_TIME = 15 * SECOND;

/** By place. Later places get what the last of these does. */
export const POINTS = [10, 8, 6, 5, 4, 3, 2, 1] as const;

export function pointsFor(place: number | null): number {
  return place === null ? 0 : (POINTS[Math.min(place, POINTS.length) - 1] ?? 0);
}
