import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { DAY } from '@/lib/platform/time';
import {
  account,
  admin,
  Client,
  guest,
  PASSWORD,
  serveSite,
  skipTime,
  takeDown,
} from '../../support/site';
import { API, join, lobby, running, tableFor, tuneIn } from '../games/connect-four/table';
import { dungeonSave, progressIn, save, saved, signIn, sql, winLevel } from './playing';

const site = serveSite();
const realFetch = fetch;

/**
 * From now on, the database commits each of this client's writes but its reply is lost. The client
 * then sends the request again, as our pages do.
 */
function loseReplies(client) {
  const send = client.send.bind(client);
  client.losses = 0;
  client.send = async (method, path, body, headers) => {
    const repeatable = { 'idempotency-key': randomUUID(), ...headers };
    vi.stubGlobal('fetch', async (url, init) => {
      const response = await realFetch(url, init);
      if (
        String(url).startsWith(site.urls.sql) &&
        /"queries".*(insert into|update \\")/.test(init.body)
      ) {
        client.losses++;
        throw new TypeError('fetch failed');
      }
      return response;
    });
    const first = await send(method, path, body, repeatable);
    vi.stubGlobal('fetch', realFetch);
    return first.status === 503 ? send(method, path, body, repeatable) : first;
  };
  return client;
}

describe("when the database's reply to a commit is lost, nothing counts twice", () => {
  test('in Connect Four', async () => {
    const [ada, bo] = [loseReplies(await guest()), loseReplies(await guest())];
    const { gameId, gameCode } = (
      await ada.post(`${API}/games`, { playerName: 'Ada', fieldSize: { x: 7, y: 6 } })
    ).body;
    const table = tableFor(gameId);
    expect((await join(bo, gameCode)).status).toBe(200);
    for (let ply = 0; ply < 7; ply++) {
      expect((await table.drop(ply % 2 ? bo : ada, ply % 2, ply)).body.ply).toBe(ply + 1);
    }
    expect(ada.losses + bo.losses).toBe(9);
    expect(await progressIn(ada, 'connect-four')).toMatchObject({ plays: 1, wins: 1 });
    expect(
      await sql(`select from connect_four.games where first_player_id = '${ada.player.id}'`),
    ).toHaveLength(1);
  });

  test('in Match-3', async () => {
    const client = loseReplies(await guest());
    const { score } = await winLevel(client);
    const { levels, totalScore } = (await client.get('/api/match3/campaigns/1/progress')).body;
    expect({ totalScore, ...levels[0] }).toMatchObject({
      totalScore: score,
      wins: 1,
      attempts: client.losses / 2,
    });
  });

  test('in the auto-battler', async () => {
    const client = loseReplies(await guest());
    const start = (await client.post('/api/autobattler/games')).body;
    const act = (action) => client.post(`/api/autobattler/games/${start.game_id}/action`, action);
    expect((await act({ action: 'buy', slot: 0 })).body.gold).toBe(start.gold - start.shop[0].cost);
    expect((await act({ action: 'next' })).body).toMatchObject({
      round: 2,
      version: start.version + 2,
    });
    expect([client.losses, (await client.get('/api/autobattler/games')).body.games.length]).toEqual(
      [3, 1],
    );
  });

  test('for guests, saves, signing up and merging', async () => {
    const owner = loseReplies(new Client());
    const before = (await sql('select from players')).length;
    await owner.post('/api/guest');
    expect(await sql('select from players')).toHaveLength(before + 1);
    expect((await save(owner, 'dungeon/solo', dungeonSave({ souls: 100 }))).body).toEqual({
      revision: 1,
    });
    expect(
      (await owner.post('/api/account/sign-up', { name: 'Once', password: PASSWORD })).status,
    ).toBe(200);

    const visitor = await guest();
    await save(visitor, 'dungeon/solo', dungeonSave({ souls: 80 }));
    expect((await signIn(loseReplies(visitor), 'Once')).body.mergedGuestId).toBe(visitor.player.id);
    expect((await saved(owner, 'dungeon/solo')).state.profile.souls).toBe(130);
    expect([owner.losses, visitor.losses]).toEqual([3, 1]);
  });

  test("for an admin's reset", async () => {
    const [boss, { player }] = [loseReplies(await admin()), await guest()];
    await boss.post(`/api/admin/players/${player.id}/reset`, { game: 'dungeon' });
    const file = (await boss.get(`/api/admin/players/${player.id}`)).body;
    expect([boss.losses, file.player.resetCount, file.audit.length]).toEqual([1, 1, 1]);
  });
});

describe('a service that goes and comes back', () => {
  test.each([
    ['sql', 503, [8000]],
    ['kv', 200, [1000]],
    ['relay', 200, [1500, 1500]],
  ])('%s: a move gets %i after calls with the time limits %j', async (service, status, limits) => {
    const table = await running();
    const limitOf = new Map();
    vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
      const timer = new AbortController();
      limitOf.set(timer.signal, { ms, timer });
      return timer.signal;
    });
    // The service takes the call and never answers, so only the call's own time limit ends it.
    const waited = [];
    vi.stubGlobal('fetch', (url, init) => {
      if (String(url).startsWith(site.urls[service])) {
        const { ms, timer } = limitOf.get(init.signal);
        waited.push(ms);
        timer.abort(new DOMException('timed out', 'TimeoutError'));
      }
      return realFetch(url, init);
    });
    expect((await table.drop(table.ada, 3, 0)).status).toBe(status);
    expect(waited).toEqual(limits);

    vi.stubGlobal('fetch', realFetch);
    const { names } = await tuneIn(site, table.bo, table.id);
    expect((await table.drop(table.ada, 3, 0)).body.ply).toBe(1);
    expect((await table.drop(table.bo, 3, 1)).body.ply).toBe(2);
    await expect.poll(names).toContain('FieldUpdated');
  });

  test('without KV every game goes on, and with it the limits return', async () => {
    const client = await account('Patient');
    const bringBack = takeDown(site.urls.kv);
    await winLevel(client);
    const replies = [
      await client.get('/api/match3/campaigns/1/leaderboard'),
      await client.post('/api/autobattler/games'),
      await client.send('PUT', '/api/raycaster/history', []),
      await client.post('/api/dungeon/rooms', { difficulty: 'easy', pvp: false }),
      await save(client, 'dungeon/solo', {}),
      await signIn(new Client(), 'Patient'),
    ];
    expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(200));

    bringBack();
    const statuses = [];
    for (let count = 0; count < 11; count++) {
      statuses.push((await client.post('/api/errors', { message: 'x' })).status);
    }
    expect(statuses.slice(-2)).toEqual([200, 429]);
  });
});

describe('the daily clean-up', () => {
  const cron = (authorization) =>
    new Client().get('/api/cron', authorization ? { authorization } : {});

  test('needs its secret, and never runs without one being set', async () => {
    vi.stubEnv('CRON_SECRET', '');
    for (const header of [undefined, 'Bearer ', 'Bearer undefined']) {
      expect((await cron(header)).outcome).toBe('401 wrong_cron_secret');
    }
    vi.stubEnv('CRON_SECRET', 'tick');
    expect([(await cron('Bearer tock')).status, (await cron('Bearer tick')).status]).toEqual([
      401, 200,
    ]);
  });

  test('clears expired lobbies and old events, and keeps games and what is still fresh', async () => {
    vi.stubEnv('CRON_SECRET', 'tick');
    const [expired, played] = [await lobby(), await running([0, 1, 0, 1, 0, 1, 0])];
    skipTime(2 * DAY);
    const fresh = await lobby();
    expect((await cron('Bearer tick')).body).toEqual({ deletedEvents: 0, deletedGuests: 0 });
    const statusOf = async ({ ada, id }) => (await ada.get(`${API}/games/${id}`)).status;
    expect(await Promise.all([expired, played, fresh].map(statusOf))).toEqual([404, 200, 200]);
    expect(await sql('select code from join_codes')).toEqual([{ code: fresh.code }]);

    const old = (await sql('select from play_events')).length;
    skipTime(399 * DAY);
    await running();
    expect((await cron('Bearer tick')).body.deletedEvents).toBe(old);
    expect(await sql('select from play_events')).toHaveLength(2);
  });
});
