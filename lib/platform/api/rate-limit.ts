import { describeError, type Log } from '../log';
import { optionalSetting } from '../settings';
import { type Count, type Counter, databaseCounter, kvCounter, type Tally } from './counters';
import { type Refusal, refusals } from './refusal';

export interface RateLimit {
  readonly name: string;
  readonly max: number;
  /** The window opens with the first request. */
  readonly windowSeconds: number;
}

/** A limit, and the player, address or name that it is counted for. */
export type Allowance = readonly [limit: RateLimit, subject: string];

export const WRITE_LIMIT: RateLimit = { name: 'write', max: 600, windowSeconds: 60 };
export const REPORT_LIMIT: RateLimit = { name: 'report', max: 10, windowSeconds: 600 };

/**
 * Counts one request, or what it costs, and refuses it if the allowance is used up. Without KV,
 * play goes on.
 */
export async function spend(
  allowance: Allowance,
  log: Log,
  cost = 1,
): Promise<Refusal | undefined> {
  const count = areLimitsOff() ? undefined : await tryKv(allowance, log, cost);
  return count && refuseExcess(allowance, count, refusals.too_fast);
}

/**
 * Limits only the attempts that fail, such as wrong codes or passwords. Each attempt is counted
 * first and given back after, so that a burst of parallel guesses cannot slip through. The
 * allowances are spent in order: someone stopped by the first does not use up a shared second.
 */
export async function limitGuesses<T>(
  allowances: readonly Allowance[],
  log: Log,
  attempt: () => Promise<T>,
  isWrong: (result: T) => boolean,
): Promise<T | Refusal> {
  const refunds = new Map<Counter, string[]>();
  try {
    for (const allowance of areLimitsOff() ? [] : allowances) {
      // A burst can itself make KV time out, and must not get its guesses that way.
      const inKv = await tryKv(allowance, log, 1);
      const count = inKv ?? (await databaseCounter.add(tallyOf(allowance), 1));
      const counter = inKv ? kvCounter : databaseCounter;
      refunds.set(counter, [...(refunds.get(counter) ?? []), tallyOf(allowance).key]);

      const refusal = await refuseExcess(allowance, count, refusals.too_many_guesses);
      if (refusal) {
        return refusal;
      }
    }
    const result = await attempt();
    if (isWrong(result)) {
      refunds.clear();
    }
    return result;
  } finally {
    await Promise.allSettled([...refunds].map(([counter, keys]) => counter.giveBack(keys)));
  }
}

function areLimitsOff(): boolean {
  return optionalSetting('RATE_LIMITS') === 'off';
}

function tallyOf([limit, subject]: Allowance): Tally {
  return { key: `rate:${limit.name}:${subject}`, seconds: limit.windowSeconds };
}

async function tryKv(allowance: Allowance, log: Log, cost: number): Promise<Count | undefined> {
  try {
    return await kvCounter.add(tallyOf(allowance), cost);
  } catch (error) {
    log('warn', 'kv_down', describeError(error));
    return undefined;
  }
}

async function refuseExcess([limit]: Allowance, count: Count, refusal: Refusal) {
  if (count.total <= limit.max) {
    return undefined;
  }
  const seconds = Math.max(1, await count.secondsLeft());
  return refusal.with({ seconds, minutes: Math.ceil(seconds / 60) });
}
