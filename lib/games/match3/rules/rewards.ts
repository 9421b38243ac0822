// What earns boosters.
import { floor, range, sum } from '@/lib/engine/math';
import { BOOSTERS, type Booster, type Stock, stockOf } from './boosters';

export const LEVELS_PER_CHEST = 5;
/** Of the 15 that its levels can give. */
export const STARS_PER_CHEST = 8;
/** Levels won for the first time, without a loss between them. */
export const WINS_PER_GIFT = 3;
/** How long the gift for a day of the daily streak can be collected, that day included. */
export const GIFT_DAYS = 7;

export interface Chest {
  /** From 1. It stands after level `number * LEVELS_PER_CHEST`. */
  readonly number: number;
  readonly stars: number;
  readonly state: 'locked' | 'ready' | 'opened';
  readonly contents: Stock;
}

/** `stars` are those of each of a campaign's levels, in order. */
export function chestsOf(stars: readonly number[], isOpened: (number: number) => boolean): Chest[] {
  return range(floor(stars.length / LEVELS_PER_CHEST)).map((index) => {
    const own = stars.slice(index * LEVELS_PER_CHEST, (index + 1) * LEVELS_PER_CHEST);
    const isEarned = !own.includes(0) && sum(own) >= STARS_PER_CHEST;
    const closed = isEarned ? 'ready' : 'locked';
    const number = index + 1;
    // The first has one of each, and the later ones leave one out in turn.
    const contents = stockOf((booster) => Number(index === 0 || booster !== inTurn(index)));
    return { number, stars: sum(own), state: isOpened(number) ? 'opened' : closed, contents };
  });
}

/** What the win that makes a streak this long gives. */
export function giftForWins(streak: number): Booster | null {
  return streak > 0 && streak % WINS_PER_GIFT === 0 ? inTurn(streak / WINS_PER_GIFT - 1) : null;
}

export function inTurn(index: number): Booster {
  return BOOSTERS[index % BOOSTERS.length] as Booster;
}
