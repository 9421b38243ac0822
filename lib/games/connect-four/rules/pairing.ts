import { abs, min } from '@/lib/engine/math';
import type { BotKind } from './bots';

/** Milliseconds that a search lasts unless it is renewed. */
export const SEEK_LIFETIME = 25_000;

/** In rating points. The window grows with the wait, until anybody is better than nobody. */
const FIRST_WINDOW = 150;
const WINDOW_GROWTH_PER_SECOND = 20;

export interface Seeker {
  readonly playerId: string;
  readonly rating: number;
  /** When the search began, in milliseconds since 1970. */
  readonly since: number;
}

/** The nearest in rating of those whom the longer wait of the two makes acceptable. */
export function chooseOpponent<Other extends Seeker>(
  seeker: Seeker,
  others: readonly Other[],
  now: number,
): Other | undefined {
  const gapTo = (other: Seeker) => abs(other.rating - seeker.rating);
  const windowFor = (other: Seeker) =>
    FIRST_WINDOW + (WINDOW_GROWTH_PER_SECOND * (now - min(seeker.since, other.since))) / 1000;
  return others
    .filter((other) => other.playerId !== seeker.playerId && gapTo(other) <= windowFor(other))
    .sort((a, b) => gapTo(a) - gapTo(b) || a.since - b.since)[0];
}

/** The rating below which each bot is offered. Bots have no rating, so these are a judgement. */
const STAND_INS = [
  ['watchful', 1250],
  ['casual', 1550],
  ['club', 1750],
  ['expert', 2000],
] as const;

export function standInFor(rating: number): BotKind {
  return STAND_INS.find(([, below]) => rating < below)?.[0] ?? 'master';
}
