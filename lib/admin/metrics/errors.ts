import { between, desc, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { errorCounts } from '@/db/schema/admin';
import type { ErrorMetrics } from './contract';
import type { Period } from './period';

const MAX_KINDS = 100;

export async function readErrors(period: Period): Promise<ErrorMetrics> {
  const { day, source, place, message, lastAt } = errorCounts;
  const isInPeriod = between(day, period.from, period.to);
  const count = sql`sum(${errorCounts.count})`.mapWith(Number);
  const [counts, kinds] = await db().batch([
    db().select({ day, source, count }).from(errorCounts).where(isInPeriod).groupBy(day, source),
    db()
      .select({ source, place, message, count, lastAt: sql`max(${lastAt})`.mapWith(lastAt) })
      .from(errorCounts)
      .where(isInPeriod)
      .groupBy(source, place, message)
      .orderBy(desc(count))
      .limit(MAX_KINDS),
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
