import { kv } from '../kv';
import { describeError, type Log } from '../log';
import { optionalSetting } from '../settings';
import { type Refusal, refusals } from './refusal';

export interface RateLimit {
  readonly name: string;
  readonly max: number;
  /** The window opens with the first request. */
  readonly windowSeconds: number;
  readonly refusal?: Refusal;
  /** Refuse with 503 while KV is down. By default requests pass, so that play goes on. */
  readonly closedWithoutKv?: true;
}

/** A limit, and the player, address or name that it is counted for. */
export type Allowance = readonly [limit: RateLimit, subject: string];

export const WRITE_LIMIT: RateLimit = { name: 'write', max: 600, windowSeconds: 60 };

/** Counts one request, and refuses it if the allowance is used up. */
export async function spend(allowance: Allowance, log: Log): Promise<Refusal | undefined> {
  const [limit] = allowance;
  try {
    if ((await count(allowance, 1)) <= limit.max) {
      return undefined;
    }
    const seconds = Math.max(1, await kv().ttl(keyOf(allowance)));
    return (limit.refusal ?? refusals.too_fast).with({ seconds, minutes: Math.ceil(seconds / 60) });
  } catch (error) {
    log('warn', 'kv_down', describeError(error));
    return limit.closedWithoutKv ? refusals.service_down : undefined;
  }
}

/**
 * Limits only the attempts that fail, such as wrong codes or passwords. Each attempt is counted
 * first and given back after, so that a burst of parallel guesses cannot slip through. The
 * allowances are spent in order: someone stopped by the first does not use up a shared second.
 */
export async function limitFailures<T>(
  allowances: readonly Allowance[],
  log: Log,
  attempt: () => Promise<T>,
  hasFailed: (result: T) => boolean,
): Promise<T | Refusal> {
  const spent: Allowance[] = [];
  let failed = false;
  try {
    for (const allowance of allowances) {
      const refusal = await spend(allowance, log);
      spent.push(allowance);
      if (refusal) {
        return refusal;
      }
    }
    const result = await attempt();
    failed = hasFailed(result);
    return result;
  } finally {
    if (!failed) {
      await Promise.allSettled(spent.map((allowance) => count(allowance, -1)));
    }
  }
}

async function count(allowance: Allowance, step: 1 | -1): Promise<number> {
  if (optionalSetting('RATE_LIMITS') === 'off') {
    return 0;
  }
  const [limit] = allowance;
  const key = keyOf(allowance);
  const [total] = await kv()
    .multi()
    .incrby(key, step)
    .expire(key, limit.windowSeconds, 'NX')
    .exec();
  return total;
}

function keyOf([limit, subject]: Allowance): string {
  return `rate:${limit.name}:${subject}`;
}
