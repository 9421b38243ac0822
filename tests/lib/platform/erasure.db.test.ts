import { beforeEach, expect, test } from 'vitest';
import { DAY } from '@/lib/platform/time';
import { account, admin, guest, PASSWORD, serveSite, skipTime } from '../../support/site';
import { API, join } from '../games/connect-four/table';
import { dungeonSave, save, signIn, sql } from './playing';

serveSite();

let boss;
beforeEach(async () => {
  boss ??= await admin();
});

const act = (client, what, body) =>
  boss.post(`/api/admin/players/${client.player.id}/${what}`, body);
const openReports = async () => (await boss.get('/api/admin/reports')).body.items;

/** The tables in which any row holds this text, in whichever column. */
async function tablesWith(text) {
  const tables = await sql(`select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema')`);
  const searches = tables.map(
    ({ name }) => `select distinct '${name}' as name from ${name} as whole
      where whole::text ilike '%${text}%'`,
  );
  return (await sql(searches.join(' union all '))).map(({ name }) => name);
}

/** Leaves the player's name and id wherever others' rows can hold them. */
async function mingle(client, other, playerName) {
  const wish = { playerName, fieldSize: { x: 7, y: 6 } };
  const { gameId, gameCode } = (await client.post(`${API}/games`, wish)).body;
  await join(other, gameCode);
  await client.post(`${API}/games/${gameId}/chat`, { text: `Regards, ${playerName}` });
  const { replayGameCode } = (await client.post(`${API}/games/${gameId}/resign`)).body.ended;
  await join(other, replayGameCode);
  await client.post(`${API}/games`, wish);

  const room = await other.post('/api/dungeon/rooms', { difficulty: 'easy', pvp: false });
  await client.post('/api/dungeon/join', { code: room.body.code });
  await save(client, 'dungeon/solo', dungeonSave({ souls: 7 }));
  await client.post('/api/autobattler/games');
  for (const [from, to] of [
    [client, other],
    [other, client],
  ]) {
    await from.post('/api/friends', { id: to.player.id });
    await from.post(`/api/friends/${to.player.id}/report`, { note: 'Rude' });
  }
  await client.post(`/api/friends/${other.player.id}/invitation`, { path: '/connect-four/live' });
}

const resetOf = (game) => [`a reset of ${game}`, (client) => act(client, 'reset', { game })];

test.each([
  ['nothing else', async () => ({ outcome: '200' })],
  ...['connect-four', 'match3', 'autobattler', 'raycaster', 'dungeon'].map(resetOf),
  ["an admin's rename", (client, _, mark) => act(client, 'name', { name: `${mark} new` })],
  ['a rename', (client, _, mark) => client.post('/api/account/name', { name: `${mark} new` })],
  [
    'a merge',
    async (client, _, mark) => signIn(client, (await account(`${mark} heir`)).player.name),
  ],
  [
    "a merge into the opponent's account",
    async (client, other, mark) => {
      await other.post('/api/account/sign-up', { name: `${mark} heir`, password: PASSWORD });
      return signIn(client, `${mark} heir`);
    },
  ],
])('after %s, a deletion leaves no name and no id in any table', async (_, change) => {
  const [client, other] = [await guest(), await guest()];
  const mark = `Zq${client.player.id.slice(0, 6)}`;
  await client.post('/api/account/name', { name: mark });
  await mingle(client, other, `${mark} seat`);
  expect(await tablesWith(mark)).toEqual(
    expect.arrayContaining(['public.players', 'public.reports', 'connect_four.games']),
  );

  expect((await change(client, other, mark)).outcome).toBe('200');
  const { id } = (await client.post('/api/guest')).body.player;
  expect((await client.post('/api/account/delete', { password: PASSWORD })).outcome).toBe('200');
  for (const trace of [mark, client.player.id, id]) {
    expect(await tablesWith(trace), trace).toEqual([]);
  }
});

test('deleting a banned account keeps its name taken for the ban, and its open reports until judged', async () => {
  const [rude, reporter] = [await account('Zq Rüde'), await guest()];
  await reporter.post(`/api/friends/${rude.player.id}/report`, { note: 'Look' });
  await act(rude, 'ban', { reason: 'Name', until: Date.now() + DAY });
  expect((await rude.post('/api/account/delete', { password: PASSWORD })).outcome).toBe('200');

  const [report] = await openReports();
  expect(report).toMatchObject({ quote: 'Zq Rüde', player: null });
  expect(await tablesWith(rude.player.id)).toEqual([]);
  await boss.post(`/api/admin/reports/${report.id}`, { verdict: 'upheld' });
  expect(await tablesWith('Zq Rüde')).toEqual([]);

  const signUp = () =>
    reporter.post('/api/account/sign-up', { name: 'ZQ RÜDE', password: PASSWORD });
  expect((await signUp()).outcome).toBe('409 name_taken');
  skipTime(DAY);
  expect((await signUp()).outcome).toBe('200');
});
