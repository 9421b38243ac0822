import { lte, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { rateCounters } from '@/db/schema/platform';
import { kv } from '../kv';
import { SECOND } from '../time';

export interface Count {
  readonly total: number;
  secondsLeft(): Promise<number>;
}

/** Adds to a count that starts over `windowSeconds` after it was first added to. */
export type Counter = (key: string, step: 1 | -1, windowSeconds: number) => Promise<Count>;

export const countInKv: Counter = async (key, step, windowSeconds) => {
  const total = await kv().add(key, step, windowSeconds);
  // Commands are billed, so this one is sent only for a refusal.
  return {
    total,
    secondsLeft: () =>
      kv()
        .secondsLeft(key)
        .catch(() => windowSeconds),
  };
};

export const countInDatabase: Counter = async (key, step, windowSeconds) => {
  const now = Date.now();
  await db().delete(rateCounters).where(lte(rateCounters.resetsAt, now));
  const [{ total, resetsAt } = { total: step, resetsAt: now }] = await db()
    .insert(rateCounters)
    .values({ key, total: step, resetsAt: now + windowSeconds * SECOND })
    .onConflictDoUpdate({
      target: rateCounters.key,
      set: { total: sql`${rateCounters.total} + ${step}` },
    })
    .returning();
  return { total, secondsLeft: async () => Math.ceil((resetsAt - now) / SECOND) };
};
