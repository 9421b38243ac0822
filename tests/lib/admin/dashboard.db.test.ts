import { beforeEach, describe, expect, test, vi } from 'vitest';
import { digestOf } from '@/lib/platform/players/passwords';
import { DAY, dayOf, HOUR } from '@/lib/platform/time';
import {
  account,
  admin,
  Client,
  guest,
  outcomesOf,
  PASSWORD,
  serveSite,
  skipTime,
  takeDown,
  times,
} from '../../support/site';
import { API, join, running } from '../games/connect-four/table';
import {
  dungeonSave,
  progressIn,
  raycasterSave,
  save,
  saved,
  signIn,
  sql,
  winLevel,
} from '../platform/playing';

const site = serveSite();

let boss;
beforeEach(async () => {
  boss ??= await admin();
});

const read = async (path) => (await boss.get(`/api/admin/${path}`)).body;
const act = (client, what, body, headers) =>
  boss.post(`/api/admin/players/${client.player.id}/${what}`, body, headers);
const actionsOn = async (client) =>
  (await read(`players/${client.player.id}`)).audit.map(({ action }) => action);

describe('access', () => {
  test('there is no default password, and a changed one ends the old sessions', async () => {
    vi.stubEnv('ADMIN_PASSWORD', '');
    const guesses = ['', 'admin', 'only for tests'].map((guess) =>
      signIn(new Client(), 'admin', guess),
    );
    expect(new Set(outcomesOf(await Promise.all(guesses)))).toEqual(
      new Set(['401 wrong_credentials']),
    );

    vi.stubEnv('SPIELKISTE_ADMIN_DIGEST', digestOf('drawn'));
    expect((await signIn(new Client(), ' Admin', 'drawn ')).body.player).toEqual(boss.player);
    expect((await boss.get('/api/admin/audit')).status).toBe(401);
    boss = undefined;
  });

  test('the role is granted and revoked at once; the built-in admin stays as it is', async () => {
    const deputy = await account('Deputy');
    const mayRead = async () => (await deputy.get('/api/admin/audit')).status === 200;
    await act(deputy, 'role', { isAdmin: true });
    expect(await mayRead()).toBe(true);
    expect((await act(deputy, 'ban', { reason: 'x', until: Date.now() + DAY })).outcome).toBe(
      '403 admin_not_bannable',
    );
    await act(deputy, 'role', { isAdmin: false });
    expect(await mayRead()).toBe(false);
    expect(await actionsOn(deputy)).toEqual(['player.revoke-admin', 'player.grant-admin']);
    expect((await act(await guest(), 'role', { isAdmin: true })).outcome).toBe('403 needs_account');

    const tries = [
      act(boss, 'role', { isAdmin: false }),
      act(boss, 'name', { name: 'Root' }),
      boss.post('/api/account/password', { current: 'only for tests', password: PASSWORD }),
      boss.post('/api/account/delete', { password: 'only for tests' }),
    ];
    expect(new Set(outcomesOf(await Promise.all(tries)))).toEqual(new Set(['403 built_in_admin']));
  });
});

describe('moderation', () => {
  test('search finds the beginnings of words whatever the case and accents, and pages', async () => {
    const zoe = await account("Zoë O'Weiß");
    const namesFor = async (q) =>
      (await read(`players?q=${encodeURIComponent(q)}`)).items.map(({ name }) => name);
    for (const q of ['zoe', " O'WEISS  zo", 'ZOË', zoe.player.id.toUpperCase()]) {
      expect(await namesFor(q)).toEqual(["Zoë O'Weiß"]);
    }
    for (const q of ['%', "' | 'z", '\\', 'zoe\0 &!x', 'oe']) {
      expect(await namesFor(q)).toEqual([]);
    }

    for (const [name, q] of [
      ['Großer Bär', 'Großer Bär'],
      ['Straße', 'STRASSE'],
      ['Işık', 'Işık'],
      ['οδυσσέας', 'Οδυσ'],
    ]) {
      await act(await guest(), 'name', { name });
      expect(await namesFor(q)).toContain(name);
    }

    await sql(
      `insert into players (id, name, email) select gen_random_uuid(), 'Twin ' || n, n || '@twin' from generate_series(1, 30) n`,
    );
    const page = await read('players?q=twin');
    const rest = await read(`players?q=twin&cursor=${page.cursor}`);
    expect(new Set([...page.items, ...rest.items].map(({ id }) => id)).size).toBe(30);
    expect(rest.cursor).toBeNull();
  });

  test('a ban holds from the next request until it expires or is lifted', async () => {
    const client = await guest();
    const until = Date.now() + HOUR;
    expect((await act(client, 'ban', { reason: 'x', until: 1 })).outcome).toBe(
      '400 invalid_expiry',
    );
    await act(client, 'ban', { reason: 'Rude\nname', until });

    const refused = await save(client, 'dungeon/a', {});
    expect(refused.outcome).toBe('403 banned');
    expect(refused.body.error.message).toMatch(/until .+ UTC.+Rude name/);
    expect((await client.get('/api/match3/campaigns')).status).toBe(403);
    expect((await client.post('/api/guest')).body.player.ban).toEqual({
      reason: 'Rude name',
      until,
    });
    expect((await client.get('/api/account/export')).status).toBe(200);
    expect((await read('players?only=banned')).items).toMatchObject([{ id: client.player.id }]);

    skipTime(HOUR);
    expect((await client.get('/api/match3/campaigns')).status).toBe(200);
    await act(client, 'ban', { reason: 'Again', until: until + DAY });
    await boss.send('DELETE', `/api/admin/players/${client.player.id}/ban`);
    expect((await client.get('/api/match3/campaigns')).status).toBe(200);
    expect(await actionsOn(client)).toEqual(['player.unban', 'player.ban', 'player.ban']);
  });

  test("a reset clears one game, once, and no browser's older copy brings it back", async () => {
    const client = await guest();
    const before = { 'x-reset-count': '0' };
    await save(client, 'raycaster/current', raycasterSave(0));
    await client.send('PUT', '/api/raycaster/history', [{ level: 0, variant: 0, timestamp: 5 }]);
    await save(client, 'dungeon/solo', dungeonSave({ souls: 9 }));
    await times(2, () =>
      act(client, 'reset', { game: 'raycaster' }, { 'idempotency-key': client.player.id }),
    );

    expect(await progressIn(client, 'raycaster')).toMatchObject({
      level: null,
      maps: 0,
      earned: [],
    });
    expect((await client.get('/api/saves/raycaster')).body).toEqual([]);
    expect((await client.post('/api/guest')).body.player).toMatchObject({
      resetCount: 1,
      resets: { raycaster: 1 },
    });
    const copies = [
      save(client, 'raycaster/current', raycasterSave(0), 0, before),
      client.send(
        'PUT',
        '/api/raycaster/history',
        [{ level: 0, variant: 0, timestamp: 5 }],
        before,
      ),
    ];
    expect(outcomesOf(await Promise.all(copies))).toEqual([
      '409 progress_reset',
      '409 progress_reset',
    ]);
    expect((await save(client, 'raycaster/current', {}, 0, { 'x-reset-count': '1' })).status).toBe(
      200,
    );
    expect((await save(client, 'dungeon/solo', dungeonSave({ souls: 10 }), 1, before)).status).toBe(
      200,
    );
    expect(await actionsOn(client)).toEqual(['player.reset']);
  });

  test('a score is removed without locking later levels, and a campaign is reset alone', async () => {
    const client = await guest();
    const progress = async () => (await client.get('/api/match3/campaigns/1/progress')).body;
    const [first, second] = [await winLevel(client), await winLevel(client, 1)];
    const { scores } = await read(`players/${client.player.id}`);
    expect(scores.map(({ value }) => value)).toEqual([first.score, second.score]);

    expect((await act(client, 'remove-score', { game: 'match3', score: 'level:x' })).status).toBe(
      404,
    );
    await act(client, 'remove-score', { game: 'match3', score: scores[0].id });
    expect(await progress()).toMatchObject({
      totalScore: second.score,
      levelsCompleted: 2,
      levels: [{ scoreRemovedAt: expect.any(Number) }, { scoreRemovedAt: null }],
    });
    await act(client, 'remove-score', { game: 'match3', score: scores[1].id });
    const ranking = await client.get('/api/match3/campaigns/1/leaderboard?friends=true');
    expect(ranking.body).toEqual({ entries: [], me: null, around: [] });

    await act(client, 'reset', { game: 'match3', campaign: '2' });
    expect((await progress()).levelsCompleted).toBe(2);
    await act(client, 'reset', { game: 'match3', campaign: '1' });
    expect(await progress()).toEqual({
      totalScore: 0,
      totalStars: 0,
      levelsCompleted: 0,
      chests: Array(6).fill(expect.objectContaining({ stars: 0, state: 'locked' })),
      levels: [],
    });
    expect(await actionsOn(client)).toEqual([
      'player.reset',
      'player.reset',
      'player.remove-score',
      'player.remove-score',
    ]);
  });

  test('a report is listed once, judged, and the player renamed', async () => {
    const [rude, reporter] = [await account('Rude'), await guest()];
    await times(2, () => reporter.post(`/api/friends/${rude.player.id}/report`, { note: 'Look' }));
    const { items } = await read('reports');
    expect(items).toMatchObject([
      { quote: 'Rude', note: 'Look', reporter: { id: reporter.player.id } },
    ]);

    await boss.post(`/api/admin/reports/${items[0].id}`, { verdict: 'upheld' });
    await act(rude, 'name', { name: 'Polite' });
    expect((await read('reports')).items).toEqual([]);
    expect((await read('reports?status=closed')).items).toMatchObject([
      { verdict: 'upheld', player: { name: 'Polite' } },
    ]);
    expect((await read('audit')).items.slice(0, 2)).toMatchObject([
      { action: 'player.rename', admin: { name: 'admin' }, player: { id: rude.player.id } },
      { action: 'report.upheld' },
    ]);
  });

  test('a report takes one verdict, however many arrive', async () => {
    const [rude, reporter] = await times(2, () => guest());
    await reporter.post(`/api/friends/${rude.player.id}/report`, { note: '' });
    const [{ id }] = (await read(`players/${rude.player.id}`)).reports;
    const replies = await times(3, () =>
      boss.post(`/api/admin/reports/${id}`, { verdict: 'upheld' }),
    );
    expect(outcomesOf(replies)).toEqual(['200', '409 report_settled', '409 report_settled']);
    expect(await actionsOn(rude)).toEqual(['report.upheld']);
  });

  test("a rename's entry in the log has both names", async () => {
    const client = await guest();
    await act(client, 'name', { name: 'Kind' });
    const [{ summary }] = (await read(`players/${client.player.id}`)).audit;
    expect(summary).toBe(`Changed the name from “${client.player.name}” to “Kind”`);
  });

  test('a new name reaches the seats of Connect Four, where nobody sits as "admin"', async () => {
    const { ada, bo, read: readGame } = await running();
    await act(ada, 'name', { name: 'Calm' });
    expect((await readGame(bo)).players.map(({ name }) => name)).toEqual(['Calm', 'Bo']);

    const wish = { playerName: 'ＡＤＭＩＮ', fieldSize: { x: 7, y: 6 } };
    const { gameCode } = (await ada.post(`${API}/games`, { ...wish, playerName: 'A' })).body;
    const replies = [await bo.post(`${API}/games`, wish), await join(bo, gameCode, 'Admin')];
    expect(replies.map(({ outcome }) => outcome)).toEqual(Array(2).fill('409 name_taken'));
  });

  test('a dismissed report can be followed by one with something new to say', async () => {
    const [rude, reporter] = await times(2, () => guest());
    const report = (note) => reporter.post(`/api/friends/${rude.player.id}/report`, { note });
    await report('Look');
    const [{ id }] = (await read('reports')).items;
    await boss.post(`/api/admin/reports/${id}`, { verdict: 'dismissed' });
    await report('Look');
    await report('Now he threatens me');
    expect((await read('reports')).items).toMatchObject([{ note: 'Now he threatens me' }]);
  });

  test('a closed game refuses players but takes their saves, and leaves the others open', async () => {
    const client = await guest();
    const closure = '/api/admin/games/raycaster/closure';
    await boss.post(closure, { note: 'Back at noon.' });

    const refused = await client.get('/api/raycaster/history');
    expect([refused.outcome, refused.body.error.message]).toEqual([
      '503 game_closed',
      expect.stringContaining('Back at noon.'),
    ]);
    expect((await new Client().post('/api/guest')).body.closedGames).toEqual([
      { game: 'raycaster', note: 'Back at noon.' },
    ]);
    const allowed = [
      save(client, 'raycaster/quick', { kept: true }),
      boss.get('/api/raycaster/history'),
      client.get('/api/match3/stats'),
    ];
    expect(outcomesOf(await Promise.all(allowed))).toEqual(['200', '200', '200']);

    await boss.send('DELETE', closure);
    expect(await saved(client, 'raycaster/quick')).toEqual({ kept: true });
    expect((await read('audit')).items.slice(0, 2).map(({ action }) => action)).toEqual([
      'game.open',
      'game.close',
    ]);
  });
});

describe('metrics', () => {
  let serial = 0;
  const report = (client, subject, ...events) =>
    client.post('/api/events', {
      events: events.map((event) => ({ id: `e${serial++}`, game: 'raycaster', subject, ...event })),
    });
  const started = { kind: 'started' };
  const ended = (outcome) => ({ kind: 'finished', outcome });
  const played = (durationMs) => ({ kind: 'played', durationMs });

  test('count the events of the period chosen', async () => {
    skipTime(10 * DAY);
    const from = dayOf(Date.now());
    const [keen, stuck] = await times(2, () => guest());
    await report(keen, 'level:1', started, ended('lost'), started, ended('won'), played(60_000));
    await report(stuck, 'level:1', started, ended('lost'), played(20_000));
    skipTime(DAY);
    await report(keen, 'level:2', started, played(40_000));
    await keen.post('/api/autobattler/games');
    const to = dayOf(Date.now());
    const period = `from=${from}&to=${to}`;

    const overview = await read(`metrics/overview?${period}`);
    expect(overview).toMatchObject({
      players: 2,
      returning: 1,
      days: [
        { day: from, players: 2, returning: 0 },
        { day: to, players: 1, returning: 1 },
      ],
    });
    expect(overview.games).toContainEqual({
      game: 'raycaster',
      players: 2,
      plays: 4,
      playedMs: 120_000,
      msPerPlay: 30_000,
    });
    expect(
      (await read(`metrics/overview?from=${from}&to=${from}`)).games.map(({ plays }) => plays),
    ).toEqual([0, 0, 0, 3, 0]);
    expect(
      (await read(`metrics/campaigns?${period}`)).filter(({ plays }) => plays > 0),
    ).toMatchObject([{ game: 'raycaster', players: 2, plays: 4, wins: 1, playedMs: 120_000 }]);
    expect(
      (await read(`metrics/levels?${period}&game=raycaster&campaign=main`)).slice(0, 3),
    ).toMatchObject([
      { players: 2, plays: 3, wins: 1, stuck: 1 },
      { players: 1, plays: 1, wins: 0, stuck: 1 },
      { players: 0, plays: 0 },
    ]);
    expect(await read('metrics/live')).toEqual(
      expect.arrayContaining([
        { game: 'autobattler', players: 1, running: 1, closure: null },
        { game: 'raycaster', players: 1, running: null, closure: null },
      ]),
    );
  });

  test.each([
    'from=2030-02-02&to=2030-02-01',
    'from=2020-01-01&to=2030-01-01',
    'to=0000-01-01',
    'from=2030-02-30',
  ])('the period %s is refused', async (period) => {
    expect((await boss.get(`/api/admin/metrics/overview?${period}`)).status).toBe(400);
  });

  test('errors of the server, of a service and of browsers are counted', async () => {
    skipTime(20 * DAY);
    const client = await guest();
    await times(2, () => client.post('/api/errors', { game: 'dungeon', message: 'TypeError: x' }));
    await sql('alter table raycaster.map_history rename to gone');
    expect((await client.get('/api/raycaster/history')).status).toBe(500);
    await sql('alter table raycaster.gone rename to map_history');
    takeDown(site.urls.kv);
    await save(client, 'dungeon/a', {});

    const { days, kinds } = await read(`metrics/errors?from=${dayOf(Date.now())}`);
    expect(days).toMatchObject([{ server: 1, service: 1, browser: 2 }]);
    expect(kinds).toContainEqual(
      expect.objectContaining({
        place: '/api/raycaster/history',
        message: expect.stringContaining('map_history'),
      }),
    );
  });

  test("every table downloads as CSV, in which a player's text is no formula", async () => {
    skipTime(30 * DAY);
    const [sly, reporter] = await times(2, () => guest());
    await sly.post('/api/account/name', { name: '=1+1;@SUM("ä")' });
    await report(sly, 'level:1', started);
    await reporter.post(`/api/friends/${sly.player.id}/report`, { note: '\t-2+3' });
    const csv = (table) =>
      boss.get(
        `/api/admin/csv?table=${table}&game=raycaster&campaign=main&from=${dayOf(Date.now())}`,
      );

    for (const table of ['days', 'games', 'campaigns', 'levels', 'errors', 'audit']) {
      expect((await csv(table)).headers.get('content-type')).toBe('text/csv; charset=UTF-8');
    }
    const name = `"'=1+1;'@SUM(""ä"")"`;
    expect((await csv('players')).body).toBe(
      `"id","name","isGuest","activeDays"\r\n"${sly.player.id}",${name},true,1\r\n`,
    );
    expect((await csv('reports')).body).toContain(
      `${new Date().toISOString()},,${name},${name},"'-2+3"`,
    );
  });

  test('a CSV has every row, and a whole list those from before the period too', async () => {
    const many = 'from generate_series(1, 5001) as n';
    const long = "now() - interval '300 days'";
    await sql(`insert into audit_entries (action, summary, created_at)
      select 'bulk', '{"en": "x"}', ${long} ${many}`);
    await sql(
      `insert into reports (key, quote, note, created_at) select n, 'bulk', '', ${long} ${many}`,
    );
    await sql(`insert into players (id, name, email) select gen_random_uuid(), 'bulk', n ${many}`);
    await sql(`insert into error_counts
      select '${dayOf(Date.now())}', 'server', 'bulk', n, 1, now() ${many}`);
    async function rowsIn(query) {
      const lines = (await read(`csv?${query}`)).split('\r\n');
      const bulk = lines.filter((line) => line.includes('"bulk"'));
      expect(new Set(bulk).size).toBe(bulk.length);
      return bulk.length;
    }

    for (const table of ['audit', 'reports', 'players']) {
      expect([await rowsIn(`table=${table}&all=true`), await rowsIn(`table=${table}`)]).toEqual([
        5001, 0,
      ]);
    }
    expect(await rowsIn('table=errors')).toBe(5001);
  });
});
