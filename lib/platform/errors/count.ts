import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { errorCounts } from '@/db/schema/admin';
import type { Fault } from '../log';
import { dayOf } from '../time';
import { cleanNote } from '../typed-text';

const MAX_MESSAGE_LENGTH = 200;

type Source = (typeof errorCounts.$inferSelect)['source'];

export function countError(source: Source, place: string, text: string): Statement {
  const lastAt = Date.now();
  const message = cleanNote(text.slice(0, MAX_MESSAGE_LENGTH));
  return db()
    .insert(errorCounts)
    .values({ day: dayOf(lastAt), source, place, message, count: 1, lastAt })
    .onConflictDoUpdate({
      target: [errorCounts.day, errorCounts.source, errorCounts.place, errorCounts.message],
      set: { count: sql`${errorCounts.count} + 1`, lastAt },
    });
}

/** Counts a request's worst fault for the dashboard. All of them are in the log already. */
export async function countFaults(routePath: string, faults: readonly Fault[]): Promise<void> {
  const bug = faults.find(({ event }) => event === 'bug');
  const [first] = faults;
  if (!first || faults.some(({ event }) => event === 'database_down')) {
    return;
  }
  try {
    await db().batch([
      bug
        ? countError('server', routePath, String(bug.fields?.error))
        : countError('service', routePath, first.event),
    ]);
  } catch {
    // The answer matters more than the count.
  }
}
