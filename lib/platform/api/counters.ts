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
  addOne(tally: Tally): Promise<Count>;
  /** Takes one off each, in one round trip. */
  giveBack(tallies: readonly Tally[]): Promise<unknown>;
}

export const kvCounter: Counter = {
  async addOne({ key, seconds }) {
    const total = await kv().addOne(key, seconds);
    // Commands are billed, so this one is sent only for a refusal.
    return {
      total,
      secondsLeft: () =>
        kv()
          .secondsLeft(key)
          .catch(() => seconds),
    };
  },

  giveBack: (tallies) => kv().giveBack(tallies),
};

export const databaseCounter: Counter = {
  async addOne({ key, seconds }) {
    const now = Date.now();
    await db().delete(rateCounters).where(lte(rateCounters.resetsAt, now));
    const [{ total, resetsAt } = { total: 1, resetsAt: now }] = await db()
      .insert(rateCounters)
      .values({ key, total: 1, resetsAt: now + seconds * SECOND })
      .onConflictDoUpdate({
        target: rateCounters.key,
        set: { total: sql`${rateCounters.total} + 1` },
      })
      .returning();
    return { total, secondsLeft: async () => Math.ceil((resetsAt - now) / SECOND) };
  },

  giveBack(tallies) {
    const keys = tallies.map(({ key }) => key);
    return db()
      .update(rateCounters)
      .set({ total: sql`${rateCounters.total} - 1` })
      .where(inArray(rateCounters.key, keys));
  },
};
