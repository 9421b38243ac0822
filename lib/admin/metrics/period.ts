import { and, type Column, gte, lt } from 'drizzle-orm';
import type { Refusal } from '@/lib/platform/api/refusal';
import { DAY, dayOf } from '@/lib/platform/time';
import { adminRefusals } from '../refusals';
import type { PeriodQuery } from './contract';

const DEFAULT_DAYS = 30;
const MAX_DAYS = 366;

/** Whole UTC days. */
export interface Period {
  readonly from: string;
  readonly to: string;
  readonly days: readonly string[];
}

export function periodOf({ from, to = dayOf(Date.now()) }: PeriodQuery): Period | Refusal {
  const start = from ? Date.parse(from) : Date.parse(to) - (DEFAULT_DAYS - 1) * DAY;
  const length = (Date.parse(to) - start) / DAY + 1;
  if (length < 1 || length > MAX_DAYS || !to.startsWith('2')) {
    return adminRefusals.invalid_period.with({ max: MAX_DAYS });
  }
  const days = Array.from({ length }, (_, index) => dayOf(start + index * DAY));
  return { from: dayOf(start), to, days };
}

/** For a column of milliseconds. */
export function isDuring(column: Column, { from, to }: Period) {
  return and(gte(column, Date.parse(from)), lt(column, Date.parse(to) + DAY));
}
