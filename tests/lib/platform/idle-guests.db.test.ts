import { beforeEach, expect, test, vi } from 'vitest';
import { coopSaveFormat, newCoopSave } from '@/lib/games/dungeon/coop/coop-save';
import { enlist } from '@/lib/games/dungeon/rules/team';
import { openWorld } from '@/lib/games/dungeon/rules/world';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { openEnvelope } from '@/lib/platform/saves/envelope';
import { DAY, HOUR } from '@/lib/platform/time';
import { account, admin, Client, guest, serveSite, skipTime, times } from '../../support/site';
import { running } from '../games/connect-four/table';
import { quickPlan } from '../games/match3/plans';
import { playerColumns, save, saved, sql } from './playing';

const site = serveSite();
beforeEach(async () => {
  vi.stubEnv('CRON_SECRET', 'tick');
  await sql('delete from players');
});

async function cleanUp() {
  const reply = await new Client().get('/api/cron', { authorization: 'Bearer tick' });
  expect(reply.outcome).toBe('200');
  return reply.body;
}

/** Cleans up, and gives the names of those who are still there. */
async function survivorsOf(clients) {
  await cleanUp();
  const ids = (await sql('select id from players')).map(({ id }) => id);
  return Object.keys(clients).filter((name) => ids.includes(clients[name].player.id));
}

test('a guest goes after 30 idle days with nothing, and after 400 with something', async () => {
  const [empty, saver, page, script] = await times(4, () => guest());
  const clients = { empty, saver, page, script, member: await account('Member') };
  await save(saver, 'dungeon/solo', {});

  skipTime(30 * DAY - HOUR);
  expect(await survivorsOf(clients)).toEqual(Object.keys(clients));
  await page.post('/api/guest');
  await script.get('/api/match3/campaigns');
  skipTime(3 * HOUR);
  expect(await survivorsOf(clients)).toEqual(['saver', 'page', 'script', 'member']);
  expect((await empty.get('/api/resume')).outcome).toBe('401 not_signed_in');
  await saver.post('/api/guest');

  skipTime(400 * DAY - HOUR);
  expect(await survivorsOf(clients)).toEqual(['saver', 'member']);
  skipTime(2 * HOUR);
  expect(await survivorsOf(clients)).toEqual(['member']);
});

test('guests whose sessions were deleted earlier go too, in small batches', async () => {
  await sql(`insert into players (id, name, email, created_at)
    select gen_random_uuid(), n, n, now() - interval '401 days' from generate_series(1, 450) n`);
  await sql(`insert into saves select id, 'dungeon', 'solo', 1, 0, '{}', now() from players`);
  const transactions = vi.spyOn(site.backend, 'transaction');

  expect((await cleanUp()).deletedGuests).toBe(450);
  expect(await sql('select from players')).toEqual([]);
  const deletions = transactions.mock.calls
    .flatMap(([queries]) => queries)
    .filter(({ query }) => query.startsWith('delete from "players"'));
  expect(Math.max(...deletions.map(({ params }) => params.length))).toBe(25);
});

test.each([
  ['opens a page', (client) => client.post('/api/guest')],
  ['saves', (client) => save(client, 'dungeon/solo', {})],
])('a guest stays who %s between being found and being removed', async (_, comeBack) => {
  const client = await guest();
  skipTime(31 * DAY);
  const transaction = site.backend.transaction.bind(site.backend);
  let reply;
  vi.spyOn(site.backend, 'transaction').mockImplementation(async (queries, ...rest) => {
    if (queries.some(({ query }) => query.startsWith('delete from "players"'))) {
      reply = await comeBack(client);
    }
    return transaction(queries, ...rest);
  });
  expect(await survivorsOf({ client })).toEqual(['client']);
  expect(reply.outcome).toBe('200');
});

test('whoever is greeted during the clean-up is there afterwards', async () => {
  const clients = await times(20, () => guest());
  skipTime(31 * DAY);
  await Promise.all([
    cleanUp(),
    ...clients.map(async (client, index) => {
      for (let wait = 0; wait < index; wait++) {
        await sql('select');
      }
      await client.post('/api/guest');
    }),
  ]);
  for (const client of clients) {
    expect((await client.get('/api/resume')).outcome).toBe('200');
  }
});

test('what a guest shared stays, without a name', async () => {
  const table = await running([0, 1, 0, 1, 0, 1, 0]);
  const { ada, bo } = table;
  const chat = `/api/connect-four/games/${table.id}/chat`;
  await ada.post(chat, { text: 'Good game' });
  const plan = quickPlan('Maze');
  const sharing = { plan, theme: 'frost', seed: 7, moves: playByBot(plan, 7).moves };
  const level = (await ada.post('/api/match3/own-levels', sharing)).body;
  const [{ id: levelId }] = (await ada.get('/api/match3/campaigns/1')).body.levels;
  const challenge = (await ada.post('/api/match3/challenges', { campaignId: 1, levelId })).body;

  const openRoom = async (host, partner) => {
    const { body } = await host.post('/api/dungeon/rooms', { difficulty: 'easy', pvp: false });
    await partner?.post('/api/dungeon/join', { code: body.code });
    return body.roomId;
  };
  const [hers, his] = [await openRoom(ada, bo), await openRoom(bo, ada), await openRoom(ada)];
  const profile = (souls) => ({ souls, blueprints: [], extensions: 0 });
  const { run } = newCoopSave(5, 'easy', false, profile(1));
  enlist(openWorld(run), profile(2));
  const bases = ['ada', 'bo'].map((id) => ({ id, souls: 0, extensions: 0 }));
  const place = `dungeon/${coopSaveFormat(hers).slot}`;
  await save(ada, place, { format: 1, savedAt: 1, writer: 'test', state: { run, bases } });

  skipTime(300 * DAY);
  await bo.post('/api/guest');
  skipTime(101 * DAY);
  expect(await survivorsOf({ ada, bo })).toEqual(['bo']);

  expect((await table.read(bo)).players.map(({ name }) => name)).toEqual(['?', 'Bo']);
  const { messages } = (await bo.get(chat)).body;
  expect(messages).toMatchObject([{ name: '?', text: 'Good game', isMine: false }]);
  expect((await bo.post(`${chat}/${messages[0].id}/report`)).outcome).toBe('404 not_found');
  for (const { id } of [level, challenge]) {
    expect((await bo.get(`/api/match3/challenges/${id}`)).body).toMatchObject({ creator: null });
    expect((await bo.post(`/api/match3/challenges/${id}/attempts`)).outcome).toBe('200');
  }
  const takeDown = `/api/admin/match3/own-levels/${level.id}/take-down`;
  expect((await (await admin()).post(takeDown)).outcome).toBe('200');

  for (const id of [hers, his]) {
    const { body } = await bo.get(`/api/dungeon/rooms/${id}`);
    expect(body).toMatchObject({ role: 'host', partner: null });
  }
  expect(await sql('select from dungeon.rooms')).toHaveLength(2);
  expect(openEnvelope(coopSaveFormat(hers), await saved(bo, place)).state).toMatchObject({
    run: { seed: 5, heroes: [{ profile: { souls: 2 }, isAway: false }] },
    bases: [{ id: 'bo' }],
  });
});

test('no column with a player id is forgotten', async () => {
  const columns = await playerColumns();
  const namesOf = (rows) => rows.map(({ table, column }) => `${table}.${column}`).sort();

  // The clean-up finds a guest's rows by their foreign keys. These ids are not players'.
  const unbound = await sql(`select attrelid::regclass::text as "table", attname as "column"
    from pg_attribute join pg_class on pg_class.oid = attrelid
    join pg_namespace on pg_namespace.oid = relnamespace
    where relkind = 'r' and nspname !~ '^(pg_|information_schema)' and not attisdropped
      and (atttypid = 'uuid'::regtype or attname like '%player_id') and attname <> 'id'
      and not exists (select from pg_constraint
        where conrelid = attrelid and contype = 'f' and attnum = any(conkey))`);
  expect(namesOf(unbound)).toEqual([
    'autobattler.tables.channel',
    'autobattler.tables.round_id',
    'connect_four.games.round_id',
    'connect_four.games.tournament_id',
    // This one is, but is cleared when its tournament ends.
    'connect_four.tournament_entries.last_opponent_id',
    'join_codes.target_id',
    'match3.match3_challenge_entries.attempt_id',
    'match3.match3_challenges.round_id',
    'parties.podium_id',
  ]);

  // Without an index, each guest would cost a reading of the whole table.
  const indexed = await sql(`select indrelid::regclass::text as "table", attname as "column"
    from pg_index join pg_attribute on attrelid = indrelid and attnum = indkey[0] where indpred is null`);
  expect(namesOf(indexed)).toEqual(expect.arrayContaining(namesOf(columns)));

  // If such a row holds a copy of the name, its game's `keepShared` must take that out.
  expect(namesOf(columns.filter(({ isDeleted }) => !isDeleted))).toEqual([
    'audit_entries.admin_id',
    'audit_entries.player_id',
    'autobattler.seats.player_id',
    'connect_four.chat_messages.player_id',
    'connect_four.games.first_player_id',
    'connect_four.games.second_player_id',
    'connect_four.tournaments.creator_id',
    'dungeon.rooms.guest_id',
    'match3.match3_challenges.creator_id',
    'parties.founder_id',
    'parties.host_id',
    'party_entries.player_id',
    'reports.reporter_id',
  ]);
});
