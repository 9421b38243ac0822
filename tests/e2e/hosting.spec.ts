import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { extract } from 'tar';
import { startSharedServices } from '../../local/shared-services';
import { connectToRelay } from '../../scripts/support/relay-client';
import { createScratchDatabase } from '../support/database';
import { expect, test } from './support/fixtures';

const C4 = '/api/connect-four';
const KILLS = 20;

/** A guest whose every request goes to the next of the servers. */
async function guestOf(playwright, servers) {
  const context = await playwright.request.newContext();
  let sent = 0;
  async function call(method, path, data, headers) {
    const response = await context.fetch(servers[sent++ % servers.length].url + path, {
      method,
      data,
      headers,
    });
    return { status: response.status(), ...(await response.json()) };
  }
  await call('POST', '/api/guest');
  return call;
}

test(`${KILLS} kills in the middle of writes lose nothing acknowledged, and repeat nothing @no-browser`, async ({
  newServer,
  playwright,
}) => {
  test.setTimeout(900_000);
  const server = await newServer({ env: { RATE_LIMITS: 'off' } }).start();
  const call = await guestOf(playwright, [server]);

  // Each writer counts up. A write that was cut off is sent again, as our pages do.
  const done = { a: 0, b: 0, plays: 0 };
  const saveTo = (slot) => (count) =>
    call('PUT', `/api/saves/dungeon/${slot}`, { revision: count, data: { count: count + 1 } });
  const writes = {
    a: saveTo('a'),
    b: saveTo('b'),
    plays: (count) =>
      call(
        'POST',
        '/api/events',
        { events: [{ id: `e${count}`, game: 'dungeon', subject: 'easy', kind: 'started' }] },
        { 'Idempotency-Key': `k${count}` },
      ),
  };
  const stored = async () => ({
    a: (await call('GET', '/api/saves/dungeon/a')).data?.count ?? 0,
    b: (await call('GET', '/api/saves/dungeon/b')).data?.count ?? 0,
    plays: (await call('GET', '/api/profile')).games.find(({ game }) => game === 'dungeon').plays,
  });

  for (let kill = 0; kill < KILLS; kill++) {
    let untilKill = 3 + (kill % 7);
    let killing;
    await Promise.all(
      Object.entries(writes).map(async ([name, write]) => {
        for (;;) {
          const reply = await write(done[name]).catch(() => undefined);
          if (!reply) {
            return expect(killing).toBeDefined();
          }
          expect(reply.status).toBe(200);
          done[name]++;
          // The other two writers are in the middle of a request.
          killing ??= --untilKill === 0 ? server.stop('SIGKILL') : undefined;
        }
      }),
    );
    await killing;
    await server.start();
    for (const [name, count] of Object.entries(await stored())) {
      expect([done[name], done[name] + 1], `${name} after kill ${kill + 1}`).toContain(count);
    }
  }

  for (const [name, write] of Object.entries(writes)) {
    expect((await write(done[name]++)).status).toBe(200);
  }
  expect(await stored()).toEqual(done);
});

test('the packed site serves its pages with only its dependencies, and backs up and restores @no-browser', async ({
  newServer,
  playwright,
  request,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'spielkiste-package-'));
  const installed = join(folder, 'node_modules/spielkiste');
  mkdirSync(installed, { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder]);
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
  await extract({ file: join(folder, tarball), cwd: installed, strip: 1 });
  // Links in place of a download, so that the test needs no registry.
  const { dependencies, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }

  const program = join(installed, bin.spielkiste);
  const server = await newServer({ program }).start();
  const run = (...args) =>
    spawnSync(process.execPath, [program, ...args, '--data-dir', server.dataDir], {
      cwd: folder,
      encoding: 'utf8',
    });
  for (const path of [
    '/',
    '/connect-four',
    '/match3',
    '/autobattler',
    '/raycaster',
    '/dungeon',
    '/profile',
    '/offline',
    '/pictures/match3.webp',
    '/manifest.webmanifest',
    '/_next/static/service-worker/sw.js',
  ]) {
    await expect(await request.get(server.url + path)).toBeOK();
  }
  const call = await guestOf(playwright, [server]);
  const account = { name: 'Packed', password: 'correct horse' };
  expect((await call('POST', '/api/account/sign-up', account)).status).toBe(200);
  await call('PUT', '/api/saves/dungeon/a', { revision: 0, data: { kept: true } });

  expect(run('backup', 'b.tar.gz').status).toBe(0);
  expect(run('restore', 'b.tar.gz').stderr).toContain('is in use');
  await server.stop();
  expect(run('backup', 'stopped.tar.gz').status).toBe(0);
  rmSync(server.dataDir, { recursive: true });
  expect(run('restore', 'b.tar.gz').status).toBe(0);
  await server.start();
  expect((await call('GET', '/api/saves/dungeon/a')).data).toEqual({ kept: true });
  await server.stop();
  rmSync(folder, { recursive: true });
});

if (process.env.TEST_DATABASE_URL) {
  test('two servers on one Postgres, KV and relay migrate at once, and act as one @no-browser', async ({
    newServer,
    playwright,
  }) => {
    const database = await createScratchDatabase();
    const shared = await startSharedServices({
      kv: 'kv',
      relay: 'relay-secret',
      auth: 'shared by both',
    });
    const env = { DATABASE_URL: database.url, ...shared.settings };
    const start = () => newServer({ env, startsEmpty: true }).start();
    const servers = await Promise.all([start(), start()]);
    const [ada, bo] = [
      await guestOf(playwright, servers),
      await guestOf(playwright, servers.toReversed()),
    ];
    expect(readdirSync(servers[0].dataDir)).not.toContain('postgres');

    const race = await Promise.all(
      [1, 2].map((depth) => ada('PUT', '/api/saves/dungeon/run', { revision: 0, data: { depth } })),
    );
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await ada('GET', '/api/saves/dungeon/run')).data).toEqual({
      depth: race[0].status === 200 ? 1 : 2,
    });

    const seek = () =>
      Promise.all([ada, bo].map((call) => call('POST', `${C4}/seek`, { pool: 'rapid' })));
    await seek();
    await seek();
    const [{ gameId }, other] = await seek();
    expect([gameId, other.gameId]).toEqual([expect.any(String), gameId]);

    const heard = [[], []];
    const listeners = [];
    for (const [index, { port }] of servers.entries()) {
      const { token, channel } = await ada(
        'GET',
        `/api/realtime/token?game=connect-four&id=${gameId}`,
      );
      listeners.push(connectToRelay(port, { token }));
      await listeners[index].channels
        .get(channel)
        .subscribe('FieldUpdated', ({ data }) => heard[index].push(data.ply));
    }
    const [{ you }] = await Promise.all(
      [ada, bo].map((call) => call('GET', `${C4}/games/${gameId}`)),
    );
    const movers = you === 1 ? [ada, bo] : [bo, ada];
    for (let ply = 0; ply < 7; ply++) {
      // The same move through both servers at once.
      const drop = () =>
        movers[ply % 2]('POST', `${C4}/games/${gameId}/drop`, { column: ply % 2, ply });
      expect((await Promise.all([drop(), drop()])).map(({ status }) => status)).toEqual([200, 200]);
    }
    await expect.poll(() => heard).toEqual(Array(2).fill([1, 2, 3, 4, 5, 6, 7]));
    expect(await movers[0]('GET', `${C4}/standing`)).toMatchObject({ games: 1 });

    // Servers that counted apart would allow ten wrong codes each.
    const guesses = [];
    for (let guess = 0; guess < 20; guess++) {
      guesses.push(
        (await bo('POST', `${C4}/join`, { playerName: 'Bo', gameCode: '000000' })).status,
      );
    }
    expect(new Set(guesses)).toEqual(new Set([404, 429]));

    for (const listener of listeners) {
      listener.close();
    }
    await Promise.all(servers.map((server) => server.stop()));
    await shared.close();
    await database.drop();
  });
}
