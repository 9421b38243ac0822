import { ceil, max, min } from '@/lib/engine/math';
import { DAY } from '../clocks';
import type { Pool } from '../terms';

export const ARENA_MINUTES = { min: 1, max: 120 } as const;

/** In code points. */
export const MAX_TITLE_LENGTH = 40;

export const MAX_ENTRIES = 500;

/** Milliseconds by which a start may lie ahead. */
export const MAX_LEAD = 30 * DAY;

/** Milliseconds for which a read, or the end of a game, counts as being there. */
export const PRESENCE = 15_000;

/** Milliseconds before the end in which a new game would hardly finish. */
const LAST_CALL: Readonly<Record<Pool, number>> = { bullet: 20_000, blitz: 40_000, rapid: 60_000 };

/** Times are milliseconds since 1970. */
export interface Span {
  readonly startsAt: number;
  readonly endsAt: number;
}

export function stateAt({ startsAt, endsAt }: Span, now: number) {
  if (now >= endsAt) {
    return 'finished';
  }
  return now < startsAt ? 'waiting' : 'running';
}

export function pairsUntil({ startsAt, endsAt, pool }: Span & { readonly pool: Pool }): number {
  return endsAt - min(LAST_CALL[pool], (endsAt - startsAt) / 6);
}

export const PERIODS = ['hour', 'day', 'week'] as const;
export type Period = (typeof PERIODS)[number];

export const PERIOD_LENGTHS: Readonly<Record<Period, number>> = {
  hour: DAY / 24,
  day: DAY,
  week: 7 * DAY,
};

/** The first start after `now` of something that starts at `first` and then recurs. */
export function nextStart(first: number, every: Period, now: number): number {
  const period = PERIOD_LENGTHS[every];
  return first + max(0, ceil((now + 1 - first) / period)) * period;
}

/** The starts from `first` on that should be listed now: one that is running, and the next. */
export function startsDue(first: number, every: Period, duration: number, now: number): number[] {
  const unfinished = nextStart(first, every, now - duration);
  return unfinished > now ? [unfinished] : [unfinished, unfinished + PERIOD_LENGTHS[every]];
}
