import { between, desc, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { errorCounts } from '@/db/schema/admin';
import type { ErrorMetrics } from './contract';
import type { Period } from './period';

const MAX_KINDS = 100;

const total = () => sql`sum(${errorCounts.count})`.mapWith(Number);

/** The most frequent first. */
export function selectErrorKinds({ from, to }: Period) {
  const { day, source, place, message, lastAt } = errorCounts;
  return db()
    .select({ source, place, message, count: total(), lastAt: sql`max(${lastAt})`.mapWith(lastAt) })
    .from(errorCounts)
    .where(between(day, from, to))
    .groupBy(source, place, message)
    .orderBy(desc(total()));
}

export async function readErrors(period: Period): Promise<ErrorMetrics> {
  const { day, source } = errorCounts;
  const [counts, kinds] = await db().batch([
    db()
      .select({ day, source, count: total() })
      .from(errorCounts)
      .where(between(day, period.from, period.to))
      .groupBy(day, source),
    selectErrorKinds(period).limit(MAX_KINDS),
  ]);

  const days = period.days.map((date) => {
    const from = (wanted: string) =>
      counts.find((row) => row.day === date && row.source === wanted)?.count ?? 0;
    return {
      day: date,
      server: from('server'),
      service: from('service'),
      browser: from('browser'),
    };
  });
  return { days, kinds };
}
