import { setImmediate } from 'node:timers/promises';
import { createSqlTransport } from '@/local/sql/gateway';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * A `fetch` that reaches the database and KV by function calls, as the launcher's API does, and
 * everything else over HTTP. HTTP on loopback would add about a third to the time.
 */
export function directFetch(urls, backend, kvGateway) {
  const overHttp = fetch;
  const callDatabase = createSqlTransport(backend);

  return async (url, init) => {
    const isForKv = String(url).startsWith(`${urls.kv}/`) || url === urls.kv;
    if (url !== urls.sql && !isForKv) {
      return overHttp(url, init);
    }
    // PGlite and KV answer at once. Without this, requests made together would not interleave.
    await setImmediate();
    init.signal?.throwIfAborted();
    return isForKv ? kvGateway.request(url, init) : callDatabase(init, LONGEST_TIMER_MS);
  };
}
