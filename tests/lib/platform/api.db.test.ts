import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { apiAreas } from '@/lib/catalogue/api-areas';
import {
  account,
  admin,
  Client,
  guest,
  outcomesOf,
  serveSite,
  skipTime,
  takeDown,
  times,
} from '../../support/site';

const site = serveSite();

const CREATE = '/api/connect-four/games';
const LOBBY = { playerName: 'Ada', fieldSize: { x: 7, y: 6 } };

const routes = Object.values(apiAreas)
  .flatMap(Object.values)
  .map((route) => ({
    ...route,
    verb: route.method.toUpperCase(),
    url: route.path
      .replace('{game}', 'dungeon')
      .replace('{slot}', 'a')
      .replace('{code}', '123456')
      .replace('{game_id}', '0123abcd')
      .replaceAll(/\{\w+\}/g, randomUUID()),
  }));

let signedInAdmin;

function callerFor(url) {
  signedInAdmin ??= url.startsWith('/api/admin/') ? admin() : undefined;
  return url.startsWith('/api/admin/') ? signedInAdmin : guest();
}

describe('every route', () => {
  test('only status, health, cron, the description, becoming a guest, signing in and recovery need no cookie', () => {
    const open = routes.filter((route) => route.open).map(({ path }) => path);
    expect(open).toEqual([
      '/api/status',
      '/api/health',
      '/api/cron',
      '/api/openapi.json',
      '/api/guest',
      '/api/account/sign-in',
      '/api/account/recover',
    ]);
  });

  test.each(routes.filter((route) => !route.open))(
    '$verb $path checks the cookie first',
    async ({ verb, url, body }) => {
      const signedOut = await guest();
      const { cookie } = signedOut;
      await signedOut.post('/api/account/sign-out');
      const forged = cookie.replace(signedOut.player.id, randomUUID());

      for (const headers of [{ origin: 'https://evil.example' }, { cookie: forged }, { cookie }]) {
        const reply = await new Client().send(verb, url, body && '{broken', headers);
        expect(reply.outcome).toBe('401 not_signed_in');
      }
    },
  );

  test.each(routes.filter(({ verb }) => verb !== 'GET'))(
    '$verb $path refuses a foreign origin',
    async ({ verb, url }) => {
      const client = await callerFor(url);
      for (const origin of [
        'https://evil.example',
        'https://games.example.evil.example',
        'http://games.example:8080',
        'null',
      ]) {
        expect((await client.send(verb, url, {}, { origin })).outcome).toBe('403 foreign_origin');
      }
    },
  );

  test('under /api/admin turns away nobody, a guest and a player, whatever else is wrong', async () => {
    const callers = [new Client(), await guest(), await account('Plain')];
    const guarded = routes.filter(({ path }) => path.startsWith('/api/admin'));
    expect(guarded.length).toBeGreaterThanOrEqual(Object.keys(apiAreas.Admin).length);

    for (const { verb, url, body } of guarded) {
      const headers = { origin: 'https://evil.example' };
      const replies = callers.map((caller) => caller.send(verb, url, body && '{broken', headers));
      expect([url, ...outcomesOf(await Promise.all(replies))]).toEqual([
        url,
        '401 not_signed_in',
        '403 not_admin',
        '403 not_admin',
      ]);
    }
  });

  test('stands in the OpenAPI document, with its refusals', async () => {
    const { body: document } = await new Client().get('/api/openapi.json');
    for (const { path, method } of routes) {
      expect(document.paths[path][method].responses[200]).toBeDefined();
    }
    const drop = document.paths['/api/connect-four/games/{id}/drop'].post;
    expect(drop.requestBody.content['application/json'].schema.required).toEqual(['column', 'ply']);
    expect(drop.responses[400].description).toContain('column_full');
  });
});

describe('input', () => {
  test('status is plain text, and an unknown route has the error shape', async () => {
    expect(await new Client().get('/api/status')).toMatchObject({ status: 200, body: 'Running' });
    expect((await new Client().get('/api/nothing')).body).toEqual({
      error: { code: 'not_found', message: 'There is nothing at this address.' },
    });
  });

  test('our own origin, no origin, a BOM and CRLF are all fine', async () => {
    const client = await guest();
    const fromWindows = `\ufeff${JSON.stringify(LOBBY, null, 2).replaceAll('\n', '\r\n')}`;
    expect((await client.post(CREATE, LOBBY, { origin: 'https://games.example' })).status).toBe(
      200,
    );
    expect((await client.post(CREATE, fromWindows)).status).toBe(200);
  });

  test.each([
    ['{"playerName":', '400 invalid_json'],
    ['[]', '400 invalid_input'],
    [`${'['.repeat(5000)}${']'.repeat(5000)}`, '400 nested_too_deeply'],
    [JSON.stringify({ ...LOBBY, padding: 'x'.repeat(17_000) }), '413 too_large'],
  ])('bad body %# gives %s', async (body, outcome) => {
    expect((await (await guest()).post(CREATE, body)).outcome).toBe(outcome);
  });

  test("an error names the field, in the caller's language", async () => {
    const client = await guest();
    const messageWith = async (headers) =>
      (await client.post(CREATE, { ...LOBBY, fieldSize: { x: 3, y: 6 } }, headers)).body.error
        .message;

    expect(await messageWith({})).toMatch(/fieldSize\.x.*at least 4/);
    expect(await messageWith({ 'accept-language': 'de-DE' })).toMatch(/fieldSize\.x.*mindestens 4/);
    const cookie = `${client.cookie}; spielkiste_language=en`;
    expect(await messageWith({ 'accept-language': 'de-DE', cookie })).toContain('at least 4');
  });
});

describe('rate limits', () => {
  test('refuse with Retry-After, per player, and lift when the window ends', async () => {
    const client = await guest();
    const events = { events: [{ id: 'a', game: 'dungeon', subject: 'run', kind: 'started' }] };
    skipTime(0);
    await times(60, () => client.post('/api/events', events));

    skipTime(20_000);
    const refused = await client.post('/api/events', events);
    expect(refused.outcome).toBe('429 too_fast');
    expect(refused.headers.get('retry-after')).toBe('40');
    expect((await (await guest(client.address)).post('/api/events', events)).status).toBe(200);

    vi.stubEnv('RATE_LIMITS', 'off');
    expect((await client.post('/api/events', events)).status).toBe(200);
    vi.stubEnv('RATE_LIMITS', '');
    skipTime(40_000);
    expect((await client.post('/api/events', events)).status).toBe(200);
  });
});

describe('a service that is down', () => {
  test('without the database it is 503, and recovers by itself', async () => {
    const client = await guest();
    const restore = takeDown(site.urls.sql);
    expect((await client.post(CREATE, LOBBY)).outcome).toBe('503 service_down');
    expect((await client.post('/api/account/sign-in', { name: 'a', password: 'b' })).outcome).toBe(
      '503 service_down',
    );
    restore();
    expect((await client.post(CREATE, LOBBY)).status).toBe(200);
  });

  test('without KV play goes on, and guessing stays limited', async () => {
    takeDown(site.urls.kv);
    const client = await guest();
    const { gameId, gameCode } = (await client.post(CREATE, LOBBY)).body;
    const join = () => client.post('/api/connect-four/join', { playerName: 'Ada', gameCode });
    expect((await join()).status).toBe(200);

    await client.post(`${CREATE}/${gameId}/leave`);
    expect(outcomesOf(await times(12, join))).toEqual([
      ...Array(10).fill('404 unknown_code'),
      ...Array(2).fill('429 too_many_guesses'),
    ]);
    skipTime(600_000);
    expect((await join()).status).toBe(404);
  });
});

describe('logs', () => {
  test('each request is one JSON line with its id, and without the secrets in its path', async () => {
    const client = await guest();
    vi.stubEnv('LOG_LEVEL', '');
    const info = vi.spyOn(console, 'info').mockImplementation(() => undefined);
    const reply = await client.get('/api/connect-four/invitations/987654');

    expect(info.mock.calls.map(([line]) => JSON.parse(line))).toEqual([
      {
        time: expect.any(String),
        level: 'info',
        event: 'request',
        requestId: reply.headers.get('x-request-id'),
        method: 'GET',
        route: '/api/connect-four/invitations/{code}',
        status: 404,
        refusal: 'unknown_code',
        playerId: client.player.id,
        durationMs: expect.any(Number),
      },
    ]);
  });

  test("a failed query's parameters stay out", async () => {
    vi.stubEnv('LOG_LEVEL', 'error');
    const error = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    takeDown(site.urls.sql);
    await new Client().post('/api/account/sign-in', { name: 'private-name', password: 'x' });

    expect(error.mock.calls.join()).toContain('database_down');
    expect(error.mock.calls.join()).not.toContain('private-name');
  });
});
