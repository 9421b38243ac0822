// What the app sends when it is pointed at the real services. No request leaves the test.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jwtVerify } from 'jose';
import { beforeEach, expect, test, vi } from 'vitest';
import { db } from '@/db/client';
import { contentSecurityPolicy } from '@/lib/platform/content-security-policy';
import { kv } from '@/lib/platform/kv';
import { publish } from '@/lib/platform/realtime/publish';
import { issueTicket } from '@/lib/platform/realtime/token';
import { MOUNT_NAMES } from '@/local/api/mounts';

function answerWith(...responses) {
  const fetch = vi.fn(async () => responses.shift());
  vi.stubGlobal('fetch', fetch);
  return fetch.mock.calls;
}

const commandsIn = (calls) => calls.map(([, { body }]) => JSON.parse(body));

beforeEach(() => {
  vi.stubEnv('ABLY_API_KEY', 'app.key:secret');
});

test("queries go to Neon's HTTP endpoint, uncached", async () => {
  vi.stubEnv('DATABASE_URL', 'postgresql://me:pw@ep-one-pooler.eu-central-1.aws.neon.tech/main');
  const calls = answerWith(Response.json({ fields: [], rows: [] }));
  await db().execute('select 1');
  expect(calls).toMatchObject([
    ['https://api.eu-central-1.aws.neon.tech/sql', { cache: 'no-store' }],
  ]);
});

test("KV also takes Upstash's own variable names", async () => {
  vi.stubEnv('KV_REST_API_URL', '');
  vi.stubEnv('KV_REST_API_TOKEN', '');
  vi.stubEnv('UPSTASH_REDIS_REST_URL', 'https://example.upstash.io');
  vi.stubEnv('UPSTASH_REDIS_REST_TOKEN', 'token');
  const calls = answerWith(Response.json({ result: 1 }));
  await kv().get('a');
  expect(calls).toMatchObject([
    ['https://example.upstash.io', { headers: { authorization: 'Bearer token' } }],
  ]);
});

test("a preview's keys and channels are its branch's own", async () => {
  const channelOn = async (environment, branch) => {
    vi.stubEnv('VERCEL_ENV', environment);
    vi.stubEnv('VERCEL_GIT_COMMIT_REF', branch);
    return (await issueTicket('player', 'dungeon', 'room', { events: ['subscribe'] })).channel;
  };
  expect(await channelOn('production', 'main')).toBe('dungeon:room');
  expect(await channelOn('preview', 'fix-it')).toBe('preview:fix-it:dungeon:room');
  expect(await channelOn('preview', 'fix/it')).toBe('preview:fix_2f_it:dungeon:room');

  vi.stubEnv('KV_REST_API_URL', 'https://example.upstash.io');
  vi.stubEnv('KV_REST_API_TOKEN', 'token');
  const calls = answerWith(Response.json({ result: 2 }));
  await kv().add('rate', 1, 60);
  expect(commandsIn(calls)).toEqual([['incrby', 'preview:fix_2f_it:rate', 1]]);
});

test('a count costs one command, and gets its lifetime even if the first try failed', async () => {
  const results = [1, 1, 2, -1, 1].map((result) => Response.json({ result }));
  const calls = answerWith(...results);
  await kv().add('rate', 1, 60);
  await kv().add('rate', 1, 60);
  expect(await kv().secondsLeft('rate', 60)).toBe(60);
  expect(commandsIn(calls).map(([name]) => name)).toEqual([
    'incrby',
    'expire',
    'incrby',
    'ttl',
    'expire',
  ]);
});

test('every edge route asks for the region beside the database', () => {
  const mounts = readdirSync('app/api', { recursive: true })
    .filter((path) => path.endsWith('route.ts'))
    .map((path) => readFileSync(join('app/api', path), 'utf8'))
    .filter((source) => source.includes("runtime = 'edge'"));
  expect(mounts.filter((source) => source.includes("preferredRegion = 'home'"))).toEqual(mounts);
  expect(mounts).not.toEqual([]);
});

test('the launcher knows every mount that Vercel would run', () => {
  const folders = readdirSync('app/api', { recursive: true })
    .filter((path) => path.endsWith('route.ts'))
    .map((path) => /^[\w.-]*/.exec(path)[0]);
  expect(MOUNT_NAMES.toSorted()).toEqual(folders.sort());
});

test('a publish that Ably fails goes to its fallback host, under the same ids', async () => {
  const calls = answerWith(new Response('', { status: 503 }), new Response('', { status: 201 }));
  await publish(
    'game:1',
    'move',
    [
      { name: 'A', data: {} },
      { name: 'B', data: {} },
    ],
    () => undefined,
  );

  expect(calls.map(([url]) => url)).toEqual([
    'https://main.realtime.ably.net/channels/game%3A1/messages',
    'https://main.a.fallback.ably-realtime.com/channels/game%3A1/messages',
  ]);
  expect(calls[1][1].headers.authorization).toBe(`Basic ${btoa('app.key:secret')}`);
  expect(JSON.parse(calls[1][1].body).map(({ id }) => id)).toEqual(['move:0', 'move:1']);
});

test.each([
  ['a rate limit', 429, {}, 2],
  ["an error from Ably's CDN", 403, { server: 'CloudFront' }, 2],
  ['a refused key', 401, {}, 1],
])(
  'after %s, a publish has had as many tries as Ably asks for',
  async (_, status, headers, tries) => {
    vi.useFakeTimers();
    const calls = answerWith(
      new Response('', { status, headers }),
      new Response('', { status: 201 }),
    );
    const publishing = publish('game:1', 'move', [{ name: 'A', data: {} }], () => undefined);
    await vi.runAllTimersAsync();
    expect(await publishing).toBe(tries === 2);
    expect(calls.map(([, init]) => init.headers['x-ably-version'])).toEqual(Array(tries).fill('3'));
  },
);

test("a token has Ably's claims and lasts ten minutes", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const ticket = await issueTicket('player', 'dungeon', 'room', {
    events: ['subscribe'],
    peers: ['publish'],
  });
  const { payload, protectedHeader } = await jwtVerify(ticket.token, Buffer.from('secret'));

  expect(ticket.relay).toBe('ably');
  expect(protectedHeader).toEqual({ typ: 'JWT', alg: 'HS256', kid: 'app.key' });
  expect(payload).toEqual({
    'x-ably-capability': '{"dungeon:room":["subscribe"],"dungeon:room:peers":["publish"]}',
    'x-ably-clientId': 'player',
    iat: expect.any(Number),
    exp: payload.iat + 600,
  });
});

test("pages may reach Ably's cloud only when it is in use, and a Host header adds nothing", () => {
  expect(contentSecurityPolicy('n', 'games.example')).toContain('wss://*.ably.net');
  vi.stubEnv('SPIELKISTE_RELAY_ENDPOINT', 'http://127.0.0.1:1');
  expect(contentSecurityPolicy('n', 'pc:3000')).toContain(
    "connect-src 'self' ws://pc:3000 wss://pc:3000;",
  );
  expect(contentSecurityPolicy('n', 'x; script-src *')).toContain("connect-src 'self';");
});
