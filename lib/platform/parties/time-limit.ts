import { fairStart, type Outage } from '@/lib/engine/outages';

export interface Timing {
  readonly startsAt: number;
  readonly outages: readonly Outage[];
}

/** When a round of this many milliseconds ends. An outage starts its time again. */
export function endOf({ startsAt, outages }: Timing, length: number): number {
  return fairStart(startsAt, length, outages) + length;
}
