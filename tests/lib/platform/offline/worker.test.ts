import { beforeEach, expect, test, vi } from 'vitest';
import { OFFLINE_PAGES } from '@/lib/catalogue/offline-pages';
import { Precache } from '@/lib/platform/offline/precache';
import { cacheNameOf } from '@/lib/platform/offline/protocol';
import { NETWORK_PATIENCE, respond } from '@/lib/platform/offline/respond';

const ORIGIN = 'https://games.example';
const SHARED = '/_next/static/chunks/shared.js';
const scriptOf = (build) => `/_next/static/chunks/${build}.js`;

let server;
let stored;
let openBuilds;

beforeEach(() => {
  server = { build: 'one', language: 'en', state: 'up', asked: [] };
  stored = new Map();
  openBuilds = [];
  vi.stubGlobal('location', { origin: ORIGIN });
  vi.stubGlobal('navigator', {
    locks: { query: async () => ({ held: openBuilds.map((b) => ({ name: cacheNameOf(b) })) }) },
  });
  vi.stubGlobal('fetch', async (request) => {
    const { pathname } = new URL(request.url ?? request, ORIGIN);
    const { build, language, state } = server;
    server.asked.push(pathname);
    if (state === 'down') {
      throw new TypeError('Failed to fetch');
    }
    if (state === 'slow') {
      await new Promise((resolve) => setTimeout(resolve, 2 * NETWORK_PATIENCE));
    }
    return new Response(`${pathname} ${build} ${language}`, {
      status: state === 'behind a proxy' ? 502 : 200,
      headers: {
        'X-Build': build,
        'Content-Language': language,
        'Content-Security-Policy': `nonce of ${pathname}`,
      },
    });
  });
  vi.stubGlobal('caches', {
    keys: async () => [...stored.keys()],
    delete: async (name) => stored.delete(name),
    async open(name) {
      const cache = stored.get(name) ?? stored.set(name, new Map()).get(name);
      return { match: async (path) => cache.get(path)?.clone(), put: cache.set.bind(cache) };
    },
    async match(path, { cacheName }) {
      const found = [...stored].find(([name, cache]) => {
        return (!cacheName || name === cacheName) && cache.has(path);
      });
      return found?.[1].get(path).clone();
    },
  });
});

function precacheOf(build) {
  const files = [SHARED, scriptOf(build), '/pictures/a.webp'];
  return new Precache({ build, files, pages: OFFLINE_PAGES, fallback: '/offline' });
}

async function install(build) {
  server.build = build;
  const precache = precacheOf(build);
  await precache.fill();
  return precache;
}

function ask(precache, path, { headers, ...fields } = {}) {
  const url = new URL(path, ORIGIN).href;
  return respond(precache, { url, method: 'GET', headers: new Headers(headers), ...fields });
}

const textOf = async (answer) => (await answer).text();
const visit = (precache, path) => textOf(ask(precache, path, { mode: 'navigate' }));

test.each(['down', 'behind a proxy'])('with the server %s, pages are copies', async (state) => {
  const precache = await install('one');
  server.state = state;

  expect(await visit(precache, '/raycaster?continue')).toBe('/raycaster one en');
  expect(await visit(precache, '/connect-four/puzzles/217')).toMatch('/puzzles/1');
  expect(await visit(precache, '/profile')).toBe('/offline one en');
  expect(await textOf(ask(precache, '/pictures/a.webp'))).toMatch('a.webp');
  expect(await textOf(ask(precache, `${SHARED}?dpl=1`))).toMatch(SHARED);
  const { headers } = await ask(precache, '/dungeon', { mode: 'navigate' });
  expect(headers.get('Content-Security-Policy')).toBe('nonce of /dungeon');
  expect((await ask(precache, '/dungeon?_rsc=1', { headers: { RSC: '1' } })).status).toBe(503);
});

test('the network comes first, and only a page with a copy does not wait for a slow one', async () => {
  const precache = await install('one');
  server.build = 'two';
  expect(await visit(precache, '/')).toBe('/ two en');

  vi.useFakeTimers();
  server.state = 'slow';
  const visits = Promise.all([visit(precache, '/'), visit(precache, '/profile')]);
  await vi.runAllTimersAsync();
  expect(await visits).toEqual(['/ one en', '/profile two en']);
});

test('the API, writes and other hosts are left alone, and no visit adds to the cache', async () => {
  const precache = await install('one');
  const paths = () => [...stored.values()].flatMap((cache) => [...cache.keys()]);
  const before = paths();

  expect(ask(precache, '/api/saves/dungeon')).toBeUndefined();
  expect(ask(precache, '/', { method: 'HEAD', headers: { RSC: '1' } })).toBeUndefined();
  expect(ask(precache, `https://other.example${SHARED}`)).toBeUndefined();
  for (const path of ['/admin', '/profile', '/api/profile/export']) {
    expect(await visit(precache, path)).toBe(`${path} one en`);
  }
  expect(paths()).toEqual(before);
});

test('an update fetches only new scripts, and keeps the old while a page runs them', async () => {
  await install('one');
  openBuilds = ['one'];
  server.asked = [];
  const precache = await install('two');
  expect(server.asked.filter((path) => path.endsWith('.js'))).toEqual([scriptOf('two')]);

  server.state = 'down';
  await precache.deleteUnusedBuilds();
  expect(await textOf(ask(precache, scriptOf('one')))).toMatch('one.js');
  expect(await visit(precache, '/')).toBe('/ two en');

  openBuilds = [];
  await precache.deleteUnusedBuilds();
  expect([...stored.keys()]).toEqual([cacheNameOf('two')]);
  expect(await textOf(ask(precache, SHARED))).toMatch(SHARED);
});

test('an install fails on an error, and on pages of another build', async () => {
  server.state = 'behind a proxy';
  await expect(precacheOf('one').fill()).rejects.toThrow('502');
  server.state = 'up';
  await expect(precacheOf('zero').fill()).rejects.toThrow('another build');
});

test('pages follow the language, and stay as they are if that fails', async () => {
  const precache = await install('one');
  server.asked = [];
  await precache.followLanguage('en');
  expect(server.asked).toEqual([]);

  Object.assign(server, { language: 'de', state: 'down' });
  await expect(precache.followLanguage('de')).rejects.toThrow();
  expect(await visit(precache, '/match3')).toBe('/match3 one en');

  server.state = 'up';
  await precache.followLanguage('de');
  server.state = 'down';
  expect(await visit(precache, '/match3')).toBe('/match3 one de');
});
