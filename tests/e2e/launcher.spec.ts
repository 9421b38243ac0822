import { readdirSync } from 'node:fs';
import { addressesFor } from '../../local/launcher/addresses';
import { freePort } from '../../scripts/support/postgres';
import { createGame } from './support/connect-four';
import { expect, test } from './support/fixtures';

test('a busy port or a data folder in use gets one line @no-browser', async ({
  server,
  newServer,
}) => {
  const samePort = newServer({ args: ['--port', String(server.port)] });
  await expect(samePort.start()).rejects.toThrow(/^Exit code 1: Port \d+ is in use\.[^\n]+\n$/);

  const sameFolder = newServer({ args: ['--data-dir', server.dataDir] });
  await expect(sameFolder.start()).rejects.toThrow(
    /^Exit code 1: The data folder .+ is in use[^\n]+\n$/,
  );
});

test('Ctrl-C stops cleanly, and the next start has the same players and admin without building @no-browser', async ({
  newServer,
  request,
}) => {
  const server = await newServer({ startsEmpty: true }).start();
  const whoAmI = async () => (await (await request.post(`${server.url}/api/guest`)).json()).player;
  const player = await whoAmI();

  const [, password] = /with the password (\w+) /.exec(server.output);

  expect(await server.stop('SIGINT')).toBe(0);
  expect(readdirSync(server.dataDir).sort()).toEqual([
    'admin-password.sha256',
    'last-seen',
    'postgres',
    'secrets.json',
  ]);
  await server.start();
  expect(await whoAmI()).toEqual(player);
  expect(server.output).not.toMatch(new RegExp(`Building|${password}`));
  const data = { name: 'admin', password };
  await expect(await request.post(`${server.url}/api/account/sign-in`, { data })).toBeOK();
});

test('run from its source, as before a build, the launcher serves too @no-browser', async ({
  newServer,
  request,
}) => {
  const server = await newServer({ program: 'tests/support/launch-from-source.mjs' }).start();
  await expect(await request.post(`${server.url}/api/guest`)).toBeOK();
  await expect(await request.get(server.url)).toBeOK();
  expect(server.output).not.toContain('Building');
  expect(await server.stop()).toBe(0);
});

test('a caller cannot choose the address that limits count @no-browser', async ({
  server,
  playwright,
}) => {
  const headers = { 'Idempotency-Key': `key-${server.port}` };
  const ids = [];
  for (const address of ['192.0.2.1', '192.0.2.2']) {
    const caller = await playwright.request.newContext({
      extraHTTPHeaders: { 'X-Forwarded-For': address },
    });
    ids.push((await (await caller.post(`${server.url}/api/guest`, { headers })).json()).player.id);
  }
  // A guest's key is bound to the address, so a believed header would have made two guests.
  expect(ids[1]).toBe(ids[0]);
});

test('with --host 0.0.0.0, invites carry the LAN address that was printed', async ({
  newServer,
  visitor,
}) => {
  const server = await newServer({ args: ['--host', '0.0.0.0'] }).start();
  // A machine without a network has only its own address to offer.
  const { lan = server.url } = addressesFor('0.0.0.0', server.port);
  const link = await createGame(await visitor({ baseURL: server.url }));

  expect(server.output).toContain(lan);
  expect(link.slice(0, -6)).toBe(`${lan}/connect-four/invite/`);
});

test('a DATABASE_URL that does not answer is named, with no fallback @no-browser', async ({
  newServer,
}) => {
  const server = newServer({
    env: { DATABASE_URL: `postgres://me:secret@127.0.0.1:${await freePort()}/site` },
  });
  await expect(server.start()).rejects.toThrow(
    /DATABASE_URL could not be migrated: .*ECONNREFUSED/,
  );
  expect(server.output).not.toContain('secret');
});
