import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import { migratePostgres } from '@/db/migrate';
import { addStartingData } from '@/lib/catalogue/starting-data';
import { endOutage, noteOutage } from '@/lib/platform/outages/evidence';
import { loadMount, mountOf } from '@/local/api/mounts';
import { serveOnLoopback } from '@/local/http';
import { createKvGateway } from '@/local/kv/gateway';
import { openPglite } from '@/local/sql/pglite';
import { openPostgres } from '@/local/sql/postgres';
import { serveSql } from '@/local/sql/service';
import { createScratchDatabase, createScratchFolder } from './database';
import { directFetch } from './direct-fetch';
import { API_KEY, startTestRelay } from './realtime';

export const PASSWORD = 'correct horse';
export const ADMIN_PASSWORD = 'only for tests';
const CONNECTION_STRING = 'postgresql://test:secret@localhost/test';

/** Runs the app's route handlers in this process, through their real clients and local services. */
export function serveSite(embeddedFolder = undefined) {
  const site = { relay: undefined, backend: undefined, urls: {} };
  const cleanUps = [];
  const kvGateway = createKvGateway('kv-token');

  beforeAll(async () => {
    const scratch = embeddedFolder ? undefined : await createScratchDatabase();
    if (scratch) {
      await migratePostgres(scratch.url, addStartingData);
    }
    const embedded = scratch ? undefined : await (embeddedFolder ?? createScratchFolder)();
    site.backend = scratch ? openPostgres(scratch.url) : await openPglite(embedded.folder);
    site.relay = await startTestRelay();
    const sql = await serveSql(site.backend, CONNECTION_STRING);
    const kv = await serveOnLoopback(kvGateway);
    site.urls = { sql: sql.url, kv: kv.url, relay: site.relay.restUrl };
    cleanUps.push(site.relay.close, kv.close, sql.close, (scratch ?? embedded).drop);
  });

  beforeEach(async () => {
    // Without the time limits on calls to services, a slow machine cannot change a result.
    vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => new AbortController().signal);
    vi.stubGlobal('fetch', directFetch(site.urls, site.backend, kvGateway));
    const settings = {
      DATABASE_URL: CONNECTION_STRING,
      SPIELKISTE_SQL_ENDPOINT: site.urls.sql,
      KV_REST_API_URL: site.urls.kv,
      KV_REST_API_TOKEN: 'kv-token',
      ABLY_API_KEY: API_KEY,
      SPIELKISTE_RELAY_ENDPOINT: site.urls.relay,
      AUTH_SECRET: 'an-auth-secret-that-is-long-enough-for-tests',
      ADMIN_PASSWORD,
      RATE_LIMITS: '',
      LOG_LEVEL: 'off',
    };
    for (const [name, value] of Object.entries(settings)) {
      vi.stubEnv(name, value);
    }
    // Tests move the clock, so one test's outage could otherwise fall into the next one's games.
    await endOutage(() => undefined);
    await site.backend.query({ query: 'delete from outages', params: [] });
  });

  afterAll(async () => {
    for (const cleanUp of cleanUps) {
      await cleanUp?.();
    }
  });

  return site;
}

let addresses = 0;

/** A caller with a cookie jar and, unless given one, an address that nobody shares. */
export class Client {
  cookie = '';
  player = undefined;

  constructor(readonly address = `2001:db8:${(++addresses).toString(16)}::1`) {}

  /** A string body is sent as it is. */
  async send(method, path, body = undefined, headers = {}) {
    const handle = await loadMount(mountOf(path));
    const response = await handle(
      new Request(`http://localhost${path}`, {
        method,
        body: typeof body === 'object' ? JSON.stringify(body) : body,
        headers: {
          host: 'games.example',
          'x-forwarded-for': this.address,
          cookie: this.cookie,
          ...headers,
        },
      }),
    );
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;

    const isJson = response.headers.get('content-type')?.includes('json');
    const answer = await (isJson ? response.json() : response.text());
    const { status } = response;
    // `outcome` reads "200" or, for example, "400 column_full".
    return {
      status,
      headers: response.headers,
      body: answer,
      outcome: `${status} ${answer.error?.code ?? ''}`.trim(),
    };
  }

  get(path, headers = {}) {
    return this.send('GET', path, undefined, headers);
  }

  post(path, body = {}, headers = {}) {
    return this.send('POST', path, body, headers);
  }
}

export async function guest(address = undefined) {
  const client = new Client(address);
  client.player = (await client.post('/api/guest')).body.player;
  return client;
}

/** A guest who has signed up, with `PASSWORD`. Hashing it takes about 0.1 s. */
export async function account(name) {
  const client = await guest();
  const { body } = await client.post('/api/account/sign-up', { name, password: PASSWORD });
  return Object.assign(client, body);
}

export async function admin() {
  const client = new Client();
  const credentials = { name: 'admin', password: ADMIN_PASSWORD };
  return Object.assign(client, (await client.post('/api/account/sign-in', credentials)).body);
}

export function outcomesOf(replies) {
  return replies.map(({ outcome }) => outcome).sort();
}

export function times(count, action) {
  return Promise.all(Array.from({ length: count }, (_, index) => action(index)));
}

/** Moves the clock on and holds it there. Timers keep running in real time. */
export function skipTime(ms) {
  const now = Date.now();
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.setSystemTime(now + ms);
}

/** Makes calls to a service fail as if it were unreachable, until the returned function is called. */
export function takeDown(url) {
  const realFetch = fetch;
  vi.stubGlobal('fetch', (target, init) =>
    String(target).startsWith(url)
      ? Promise.reject(new TypeError('fetch failed'))
      : realFetch(target, init),
  );
  return () => vi.stubGlobal('fetch', realFetch);
}

/** What the launcher reports when it starts again, after it was away for this long. */
export async function restartAfter(ms) {
  await noteOutage(Date.now() - ms, () => undefined);
  await endOutage(() => undefined);
}
