import { expect, test, vi } from 'vitest';
import { GET } from '@/app/api/account/[[...route]]/route';
import { EXPORT_END } from '@/lib/platform/players/export-end';
import { guest, serveSite } from '../../support/site';
import { running } from '../games/connect-four/table';
import { save, sql, winLevel } from './playing';

const site = serveSite();

async function openExport({ cookie }) {
  const response = await GET(
    new Request('http://localhost/api/account/export', { headers: { cookie } }),
  );
  return response.body.pipeThrough(new TextDecoderStream()).getReader();
}

/** What comes until `isEnough` says so, and whether the stream broke off. */
async function take(reader, isEnough = (_text) => false) {
  let text = '';
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text += piece.value;
      if (isEnough(text)) {
        break;
      }
    }
    return { text, isBroken: false };
  } catch {
    return { text, isBroken: true };
  }
}

async function playerWithSaves(count) {
  const client = await guest();
  for (let index = 0; index < count; index++) {
    await save(client, `raycaster/${index}`, { filler: 'x'.repeat(500_000) });
  }
  return client;
}

test('lists of many pages come whole, each row once, also where times are equal', async () => {
  const { ada, bo, id } = await running([0]);
  const playerId = ada.player.id;
  await winLevel(ada);
  await save(ada, 'dungeon/a', { text: `"\u0000${EXPORT_END}` });
  await save(ada, 'dungeon/deleted', {});
  await save(ada, 'raycaster/Ä', {});
  await ada.send('DELETE', '/api/saves/dungeon/deleted?revision=1');
  await sql(`insert into connect_four.chat_messages (game_id, player_id, text, created_at)
    select '${id}', '${playerId}', n, now() from generate_series(1, 800) n`);
  await sql(`insert into match3.match3_attempts (id, player_id, stage, seed, rules_version, moves, started_at)
    select gen_random_uuid(), '${playerId}', '{}', n, 1, '[]', '2020-01-01' from generate_series(1, 100) n`);

  const { text } = await take(await openExport(ada));
  const file = JSON.parse(text);
  expect(text.indexOf(EXPORT_END)).toBe(text.length - EXPORT_END.length);
  expect(file.site.saves.map(({ data }) => data)).toEqual([{ text: `"\u0000${EXPORT_END}` }, {}]);
  const counting = (length) => Array.from({ length }, (_, index) => index + 1);
  expect(file['connect-four'].chat.map(({ text }) => Number(text))).toEqual(counting(800));
  const seeds = file.match3.attempts.slice(0, 100).map(({ seed }) => seed);
  expect(seeds.sort((a, b) => a - b)).toEqual(counting(100));
  expect(file.match3.attempts.at(-1).stars).toBeGreaterThan(0);
  expect((await bo.get('/api/account/export')).body['connect-four'].games).toMatchObject([
    { id, you: 2 },
  ]);
});

test('no query reads much, and none is made for a receiver who does not keep up', async () => {
  const client = await playerWithSaves(12);
  const transactions = vi.spyOn(site.backend, 'transaction');
  const sizes = () =>
    transactions.mock.settledResults.map(({ value }) => JSON.stringify(value ?? '').length);
  const reader = await openExport(client);

  const start = await take(reader, (text) => text.includes('filler'));
  // Time enough for an export that does not wait to run ahead.
  for (let count = 0; count < 20; count++) {
    await sql('select');
  }
  expect(sizes().filter((size) => size > 500_000).length).toBeLessThan(6);

  const rest = await take(reader);
  expect(JSON.parse(start.text + rest.text).site.saves).toHaveLength(12);
  expect(Math.max(...sizes())).toBeLessThan(1_000_000);
});

test.each([
  [
    'the database fails',
    () => vi.spyOn(site.backend, 'transaction').mockRejectedValue(new Error()),
  ],
  ['the player is deleted', (client) => client.post('/api/account/delete')],
])('it breaks off if %s midway', async (_, interrupt) => {
  const client = await playerWithSaves(8);
  const reader = await openExport(client);
  await take(reader, (text) => text.includes('filler'));
  await interrupt(client);

  const { text, isBroken } = await take(reader);
  expect(isBroken).toBe(true);
  expect(text).not.toContain(EXPORT_END);
});
