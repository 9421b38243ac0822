import { createClient, type VercelKV } from '@vercel/kv';
import { requiredSetting } from './settings';

/** KV holds nothing that is worth making a player wait longer for. */
const COMMAND_TIMEOUT_MS = 1000;

let client: VercelKV | undefined;

/** The one place that knows `@vercel/kv`, a deprecated wrapper that will need replacing. */
export function kv(): VercelKV {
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
