import { inArray, lte, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { rateCounters } from '@/db/schema/platform';
import { kv } from '../kv';
import { SECOND } from '../time';

/** Names a count that starts over `seconds` after it was first added to. */
export interface Tally {
  readonly key: string;
  readonly seconds: number;
}

export interface Count {
  readonly total: number;
  secondsLeft(): Promise<number>;
}

export interface Counter {
  add(tally: Tally, amount: number): Promise<Count>;
  /** Takes one off each, in one round trip. */
  giveBack(keys: readonly string[]): Promise<unknown>;
}

export const kvCounter: Counter = {
  async add({ key, seconds }, amount) {
    const total = await kv().add(key, amount, seconds);
    // Commands are billed, so this one is sent only for a refusal.
    return {
      total,
      secondsLeft: () =>
        kv()
          .secondsLeft(key, seconds)
          .catch(() => seconds),
    };
  },

  giveBack: (keys) => kv().giveBack(keys),
};

export const databaseCounter: Counter = {
  async add({ key, seconds }, amount) {
    const now = Date.now();
    await db().delete(rateCounters).where(lte(rateCounters.resetsAt, now));
    const [{ total, resetsAt } = { total: amount, resetsAt: now }] = await db()
      .insert(rateCounters)
      .values({ key, total: amount, resetsAt: now + seconds * SECOND })
      .onConflictDoUpdate({
        target: rateCounters.key,
        set: { total: sql`${rateCounters.total} + ${amount}` },
      })
      .returning();
    return { total, secondsLeft: async () => Math.ceil((resetsAt - now) / SECOND) };
  },

  giveBack(keys) {
    return db()
      .update(rateCounters)
      .set({ total: sql`${rateCounters.total} - 1` })
      .where(inArray(rateCounters.key, keys));
  },
};
