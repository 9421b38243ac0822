import { max, min, range } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { VARIANT_COUNT } from '../content/campaign';

/** When a map was last entered. Indexes count from 0, and time in milliseconds since 1970. */
export interface MapHistoryEntry {
  readonly level: number;
  readonly variant: number;
  readonly timestamp: number;
}

type History = readonly MapHistoryEntry[];

/** Any unplayed variant, or else the one played longest ago. */
export function chooseVariant(history: History, level: number, random: Random): number {
  const played = mergeHistories(history).filter((entry) => entry.level === level);
  const timeOf = (variant: number) =>
    played.find((entry) => entry.variant === variant)?.timestamp ?? -1;
  const variants = range(VARIANT_COUNT);
  const oldest = min(...variants.map(timeOf));
  return random.pick(variants.filter((variant) => timeOf(variant) === oldest));
}

/** The new entry is the level's latest, even if the clock was set back or another device's is fast. */
export function recordEntry(history: History, level: number, variant: number, now: number) {
  const times = history.filter((entry) => entry.level === level).map((each) => each.timestamp + 1);
  return mergeHistories(history, [{ level, variant, timestamp: max(now, ...times) }]);
}

/** The newest entry of each map, in the order of the maps. */
export function mergeHistories(...histories: History[]): MapHistoryEntry[] {
  return histories
    .flat()
    .sort((a, b) => a.level - b.level || a.variant - b.variant || b.timestamp - a.timestamp)
    .filter((entry, index, sorted) => {
      const before = sorted[index - 1];
      return before?.level !== entry.level || before.variant !== entry.variant;
    });
}
