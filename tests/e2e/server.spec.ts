import { execFileSync } from 'node:child_process';
import { createRandom } from '../../lib/engine/random';
import { ApiClient } from '../../scripts/bench/api-client';
import { newPlayers } from '../../scripts/bench/moves';
import { OnlineGame, RATED } from '../../scripts/bench/online-game';
import { ADMIN_PASSWORD, expect, test } from './support/fixtures';

/** Each move must reach the opponent, and closing checks what was stored and rated. */
async function playWholeGame(server) {
  const game = await OnlineGame.open(server, await newPlayers(server), createRandom(1, ''), RATED);
  while (!game.isOver) {
    await game.move();
  }
  await game.close();
}

async function autoplay(player) {
  const { game_id } = await player.call('/api/autobattler/games', { difficulty: 'hard' });
  return player.call(`/api/autobattler/games/${game_id}/autoplay`, {});
}

function workersOf(server) {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' });
  const found = lines.matchAll(new RegExp(`^ *${server.pid} +(\\d+) .*workers/(\\w+)\\.mjs`, 'gm'));
  return Object.fromEntries([...found].map(([, pid, name]) => [name, Number(pid)]));
}

test('the edge build serves every mount, a whole online game and the heaviest requests @no-browser', async ({
  newServer,
}) => {
  const server = await newServer({ env: { SPIELKISTE_API: 'edge', ADMIN_PASSWORD } }).start();
  const [player, admin] = await newPlayers(server);
  await admin.signIn('admin', ADMIN_PASSWORD);
  // Next streams this answer, while the launcher's own API would state its length.
  expect((await fetch(`${server.url}/api/status`)).headers.has('content-length')).toBe(false);

  expect(await player.call('/api/health')).toMatchObject({ database: 'ok' });
  expect((await player.call('/api/openapi.json')).paths).toHaveProperty(['/api/guest']);
  expect(await player.call('/api/match3/campaigns')).toHaveLength(6);
  expect(await player.call('/api/raycaster/history')).toEqual([]);
  const room = await player.call('/api/dungeon/rooms', { difficulty: 'easy', pvp: false });
  expect(room.code).toMatch(/^\d{6}$/);
  await playWholeGame(server);

  expect((await autoplay(player)).phase).toBe('finished');
  const file = await admin.call('/api/admin/match3/campaigns/1/export');
  const copy = await admin.call('/api/admin/match3/campaign-imports', {
    ...file,
    confirmsUnbeaten: true,
  });
  expect((await admin.call(`/api/admin/match3/campaigns/${copy.id}`)).levels).toHaveLength(30);
  const data = { text: 'x'.repeat(500 * 1024) };
  await player.call('/api/saves/dungeon/large', { revision: 0, data }, 'PUT');
  expect(await player.call('/api/saves/dungeon/large')).toEqual({
    slot: 'large',
    revision: 1,
    data,
  });
  expect((await player.call('/api/account/export')).site.saves).toMatchObject([{ data }]);
  expect(workersOf(server)).not.toHaveProperty('heavy');
});

test("the launcher's API has the pages' security headers and gzip @no-browser", async ({
  server,
}) => {
  expect((await fetch(`${server.url}/api/status`)).headers.has('content-length')).toBe(true);
  for (const path of ['/api/openapi.json', '/api/docs', '/']) {
    const { headers } = await fetch(server.url + path);
    expect(Object.fromEntries(headers), path).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': expect.stringContaining(path.endsWith('json') ? 'json' : 'html'),
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    });
  }
});

test('a game goes on while heavy work and the pages stand still, and both come back after a crash @no-browser', async ({
  newServer,
}) => {
  const server = await newServer().start();
  const player = await ApiClient.guest(server.url);
  await autoplay(player);
  const workers = Object.values(workersOf(server));
  expect(workers).toHaveLength(2);
  const signal = (name) => workers.map((pid) => process.kill(pid, name));

  signal('SIGSTOP');
  let isAnswered = false;
  const stuck = autoplay(player).finally(() => {
    isAnswered = true;
  });
  await playWholeGame(server).finally(() => isAnswered || signal('SIGCONT'));
  expect(isAnswered).toBe(false);
  expect((await stuck).phase).toBe('finished');

  signal('SIGKILL');
  await expect.poll(() => workersOf(server)).toEqual({});
  await expect.poll(async () => (await fetch(server.url)).status).toBe(200);
  await expect(async () => expect((await autoplay(player)).phase).toBe('finished')).toPass();
});

test('a crash gives the turn back, and leaves no worker behind @no-browser', async ({
  newServer,
}) => {
  const server = await newServer().start();
  const [ada, bo] = await newPlayers(server);
  const lobby = { playerName: 'Ada', fieldSize: { x: 7, y: 6 }, ...RATED };
  const { gameId, gameCode } = await ada.call('/api/connect-four/games', lobby);
  await bo.call('/api/connect-four/join', { playerName: 'Bo', gameCode });
  const path = `/api/connect-four/games/${gameId}`;
  await ada.call(`${path}/drop`, { column: 3, ply: 0 });
  const { timeLeft } = await bo.call(`${path}/drop`, { column: 3, ply: 1 });

  // Stopping waits for the output to end, which the workers share.
  await server.stop('SIGKILL');
  const stoppedAt = Date.now();
  await server.start();
  expect((await bo.call(path)).moveDeadline).toBeGreaterThan(stoppedAt + timeLeft[0]);
});
