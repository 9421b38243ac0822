import { createClient, VercelKV } from '@vercel/kv';
import { environmentPrefix, requiredSetting } from './settings';

/** KV holds nothing that is worth making a player wait longer for. */
const COMMAND_TIMEOUT_MS = 1000;

/** Takes a command, or a list of them with the path `pipeline`, and answers as Upstash does. */
export type KvTransport = (request: { path?: string[]; body?: unknown }) => Promise<unknown>;

/** The lifetime is `ex` seconds or `px` milliseconds, and `nx` leaves an existing value alone. */
type SetOptions = { ex: number } | { ex: number; nx: true } | { px: number; nx: true };

let client: VercelKV | undefined;

export function connectKv(transport: KvTransport): void {
  // The client takes a requester, though its types here only name the configuration.
  client = new VercelKV({ request: transport } as never);
}

/**
 * The commands that the site uses, on the keys of this environment. This is the one place that
 * knows `@vercel/kv`, a deprecated wrapper that will need replacing. Every command is billed.
 */
export function kv() {
  client ??= connectOverHttp();
  const redis = client;
  const own = (key: string) => environmentPrefix() + key;
  return {
    ping: () => redis.ping(),
    get: <T extends object>(key: string) => redis.get<T>(own(key)),
    set: (key: string, value: object, options: SetOptions) => redis.set(own(key), value, options),
    remove: (key: string) => redis.del(own(key)),

    /** Adds to a count that starts over `seconds` after it was first added to. */
    async add(key: string, amount: number, seconds: number): Promise<number> {
      const total = await redis.incrby(own(key), amount);
      if (total === amount) {
        await redis.expire(own(key), seconds, 'NX');
      }
      return total;
    },

    /** Also gives a count its lifetime of `seconds`, if the call that should have done so failed. */
    async secondsLeft(key: string, seconds: number): Promise<number> {
      const left = await redis.ttl(own(key));
      if (left === -1) {
        await redis.expire(own(key), seconds, 'NX');
      }
      return left === -1 ? seconds : left;
    },

    /** Takes one off each of several counts, in one round trip. */
    async giveBack(keys: readonly string[]): Promise<void> {
      const commands = redis.pipeline();
      for (const key of keys) {
        commands.incrby(own(key), -1);
      }
      const totals = await commands.exec<number[]>();
      // A count that has just run out would otherwise stay at -1 for ever.
      const ended = keys.filter((_, index) => Number(totals[index]) < 0);
      if (ended.length > 0) {
        await redis.del(...ended.map(own));
      }
    },
  };
}

function connectOverHttp(): VercelKV {
  return createClient({
    url: requiredSetting('KV_REST_API_URL', 'UPSTASH_REDIS_REST_URL'),
    token: requiredSetting('KV_REST_API_TOKEN', 'UPSTASH_REDIS_REST_TOKEN'),
    cache: 'no-store',
    retry: false,
    // Auto-pipelining would share one HTTP call, and its failure, between unrelated requests.
    enableAutoPipelining: false,
    // As a function, because the client turns an aborted plain signal into a made-up result.
    signal: () => AbortSignal.timeout(COMMAND_TIMEOUT_MS),
  });
}
