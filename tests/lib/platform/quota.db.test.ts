import { beforeEach, expect, test, vi } from 'vitest';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { QUOTA_BYTES } from '@/lib/platform/retention';
import { account, guest, outcomesOf, serveSite, times } from '../../support/site';
import { running } from '../games/connect-four/table';
import { quickPlan } from '../games/match3/plans';
import { playerColumns, save, saved, signIn, sql, winLevel } from './playing';

serveSite();
beforeEach(() => {
  vi.stubEnv('RATE_LIMITS', 'off');
});

const FULL = '413 storage_full';
const filler = (length) => ({ filler: 'x'.repeat(length) });
const event = (id) => ({ id, game: 'dungeon', kind: 'started', subject: 'solo' });
const remove = (client, place, revision) =>
  client.send('DELETE', `/api/saves/${place}?revision=${revision}`);

async function usedBy({ player }) {
  const [row] = await sql(`select bytes from storage_use where player_id = '${player.id}'`);
  return Number(row?.bytes ?? 0);
}

/** As if the player had stored so much that this is left. */
function leaveRoom({ player }, bytes) {
  return sql(`insert into storage_use values ('${player.id}', ${QUOTA_BYTES - bytes})
    on conflict (player_id) do update set bytes = excluded.bytes`);
}

test('saves are refused beyond the quota, in both languages, until one is deleted', async () => {
  const client = await guest();
  await sql(`insert into saves
    select '${client.player.id}', 'raycaster', n, 1, 0, '{"a":"' || repeat('x', 500000) || '"}', now()
    from generate_series(1, ${QUOTA_BYTES / 500_000 - 1}) n`);
  const write = (language) =>
    save(client, 'dungeon/big', filler(500_000), 0, { 'accept-language': language });

  expect((await write('en')).outcome).toBe(FULL);
  expect((await write('en')).body.error.message).toContain('storage of 50 MB is full');
  expect((await write('de')).body.error.message).toContain('Speicher von 50 MB ist voll');
  expect((await save(await guest(), 'dungeon/big', filler(500_000))).outcome).toBe('200');
  await remove(client, 'raycaster/1', 1);
  expect((await write('en')).outcome).toBe('200');
});

test('of simultaneous writes, as many pass as there is room for', async () => {
  const client = await guest();
  await times(8, (index) => save(client, `dungeon/${index}`, {}));
  await leaveRoom(client, 35_000);
  const replies = await times(8, (index) => save(client, `dungeon/${index}`, filler(10_000), 1));
  expect(outcomesOf(replies)).toEqual([...Array(3).fill('200'), ...Array(5).fill(FULL)]);
});

test('deleted slots count, so that their rows cannot pile up', async () => {
  const client = await guest();
  await leaveRoom(client, 1000);
  const outcomes = [];
  for (const slot of 'abcd') {
    outcomes.push((await save(client, `dungeon/${slot}`, {})).outcome);
    await remove(client, `dungeon/${slot}`, 1);
  }
  expect(outcomes).toEqual(['200', '200', '200', FULL]);
});

test('far over the quota, a player adds nothing, but reads, shrinks, deletes and finishes games', async () => {
  const table = await running([0, 1, 0, 1, 0, 1]);
  const { ada } = table;
  const { levels } = (await ada.get('/api/match3/campaigns/1')).body;
  const level = `/api/match3/campaigns/1/levels/${levels[0].id}`;
  const { attemptId, stage, seed } = (await ada.post(`${level}/attempts`)).body;
  const { game_id } = (await ada.post('/api/autobattler/games')).body;
  await save(ada, 'dungeon/kept', filler(1000));
  await leaveRoom(ada, -QUOTA_BYTES);

  const plan = quickPlan('Mine');
  const additions = {
    [`${level}/attempts`]: {},
    '/api/match3/challenges': { campaignId: 1, levelId: levels[0].id },
    '/api/match3/own-levels': { plan, theme: 'frost', seed: 7, moves: playByBot(plan, 7).moves },
    '/api/autobattler/games': {},
    '/api/dungeon/rooms': { difficulty: 'easy', pvp: false },
    '/api/events': { events: [event('one')] },
    [`/api/connect-four/games/${table.id}/chat`]: { text: 'Hello' },
    [`/api/friends/${table.bo.player.id}/report`]: { note: 'Rude' },
  };
  for (const [path, body] of Object.entries(additions)) {
    expect((await ada.post(path, body)).outcome, path).toBe(FULL);
  }
  expect((await save(ada, 'dungeon/kept', filler(1001), 1)).outcome).toBe(FULL);

  expect(await saved(ada, 'dungeon/kept')).toEqual(filler(1000));
  const allowed = [
    await save(ada, 'dungeon/kept', filler(999), 1),
    await remove(ada, 'dungeon/kept', 2),
    await table.drop(ada, 0, 6),
    await ada.post(`${level}/progress`, { attemptId, moves: playByBot(stage.level, seed).moves }),
    await ada.post(`/api/autobattler/games/${game_id}/autoplay`, { rounds: 20 }),
    await ada.post(`/api/autobattler/games/${game_id}/autoplay`),
    await ada.post('/api/account/delete'),
  ];
  expect(outcomesOf(allowed)).toEqual(Array(allowed.length).fill('200'));
});

test('a merge takes everything along, also beyond the quota, and the count with it', async () => {
  const [owner, visitor] = [await account('Hoarder'), await guest()];
  await winLevel(visitor);
  await visitor.post('/api/autobattler/games');
  await visitor.post('/api/events', { events: [event('both'), event('own')] });
  await owner.post('/api/events', { events: [event('both')] });
  await save(visitor, 'raycaster/a', filler(9000));
  const brought = await usedBy(visitor);
  await leaveRoom(owner, 0);

  expect((await signIn(visitor, 'Hoarder')).outcome).toBe('200');
  expect(await saved(owner, 'raycaster/a')).toEqual(filler(9000));
  // The event that both had is stored once.
  expect(await usedBy(owner)).toBe(QUOTA_BYTES + brought - 500);
  expect((await save(owner, 'raycaster/b', {})).outcome).toBe(FULL);
});

test('the count returns to nothing with the rows, and Connect Four games never touch it', async () => {
  const { ada, bo } = await running([0, 1, 0, 1, 0, 1, 0]);
  expect(
    await sql(`select from storage_use where player_id in ('${ada.player.id}', '${bo.player.id}')`),
  ).toEqual([]);

  await winLevel(ada);
  await ada.post('/api/autobattler/games');
  await ada.post('/api/events', { events: [event('a'), event('b')] });
  await save(ada, 'dungeon/a', filler(10));
  await save(ada, 'dungeon/a', { text: 'äöü'.repeat(100) }, 1);
  expect(await usedBy(ada)).toBeGreaterThan(25_000);
  for (const table of ['saves', 'play_events', 'autobattler.games', 'match3.match3_attempts']) {
    await sql(`delete from ${table} where player_id = '${ada.player.id}'`);
  }
  expect(await usedBy(ada)).toBe(0);
});

test('every table with a player id is counted, or is known not to be', async () => {
  const counted = await sql(
    `select tgrelid::regclass::text as name from pg_trigger where tgname = 'quota_insert'`,
  );
  const UNCOUNTED = {
    'a fixed number of rows': `achievements bests storage_use credentials stances invitations
      connect_four.ratings connect_four.seeks raycaster.map_history match3.match3_user_progress
      match3.match3_boosters match3.match3_user_level_progress autobattler.ratings autobattler.boards`,
    'one row for a counted one, or for another player': `match3.match3_challenge_entries
      match3.match3_likes match3.match3_rewards mutes former_guests weekly_points`,
    'they expire': 'sessions receipts active_days party_members party_entries',
    "not one player's": 'audit_entries connect_four.games',
  };
  const known = [
    ...counted.map(({ name }) => name),
    ...Object.values(UNCOUNTED).join(' ').split(/\s+/),
  ];
  expect(new Set((await playerColumns()).map(({ table }) => table))).toEqual(new Set(known));
});
