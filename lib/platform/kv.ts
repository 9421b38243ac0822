import { createClient, type VercelKV } from '@vercel/kv';
import { environmentPrefix, requiredSetting } from './settings';

/** KV holds nothing that is worth making a player wait longer for. */
const COMMAND_TIMEOUT_MS = 1000;

let client: VercelKV | undefined;

/**
 * The commands that the site uses, on the keys of this environment. This is the one place that
 * knows `@vercel/kv`, a deprecated wrapper that will need replacing.
 */
export function kv() {
  const redis = connect();
  const own = (key: string) => environmentPrefix() + key;
  return {
    get: <T extends object>(key: string) => redis.get<T>(own(key)),
    /** `ex` is the lifetime in seconds. */
    set: (key: string, value: object, options: { ex: number }) =>
      redis.set(own(key), value, options),
    secondsLeft: (key: string) => redis.ttl(own(key)),

    /** Adds one to a count that starts over `seconds` after it was first added to. */
    async addOne(key: string, seconds: number): Promise<number> {
      const [total] = await redis
        .multi()
        .incrby(own(key), 1)
        .expire(own(key), seconds, 'NX')
        .exec();
      return total;
    },

    /** Takes one off each of several such counts, in one round trip. */
    async giveBack(counts: readonly { key: string; seconds: number }[]): Promise<void> {
      const commands = redis.multi();
      for (const { key, seconds } of counts) {
        // A count that has just run out would otherwise stay at -1 for ever.
        commands.incrby(own(key), -1).expire(own(key), seconds, 'NX');
      }
      await commands.exec();
    },
  };
}

function connect(): VercelKV {
  client ??= createClient({
    url: requiredSetting('KV_REST_API_URL', 'UPSTASH_REDIS_REST_URL'),
    token: requiredSetting('KV_REST_API_TOKEN', 'UPSTASH_REDIS_REST_TOKEN'),
    cache: 'no-store',
    retry: false,
    // Auto-pipelining would share one HTTP call, and its failure, between unrelated requests.
    enableAutoPipelining: false,
    // As a function, because the client turns an aborted plain signal into a made-up result.
    signal: () => AbortSignal.timeout(COMMAND_TIMEOUT_MS),
  });
  return client;
}
