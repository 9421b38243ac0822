import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guest, outcomesOf, serveSite, times } from '../../../support/site';

serveSite();

const SLOT = '/api/saves/raycaster/auto';
const put = (client, revision, data, slot = SLOT) => client.send('PUT', slot, { revision, data });
const remove = (client, revision) => client.send('DELETE', `${SLOT}?revision=${revision}`);

test('a save is written, listed and read, by its owner only', async () => {
  const [owner, stranger] = await times(2, () => guest());
  expect((await put(owner, 0, { level: 1 })).body).toEqual({ revision: 1 });
  expect((await put(owner, 1, { level: 2 })).body).toEqual({ revision: 2 });

  expect((await owner.get(SLOT)).body).toEqual({ slot: 'auto', revision: 2, data: { level: 2 } });
  expect((await owner.get('/api/saves/raycaster')).body).toEqual([
    { slot: 'auto', revision: 2, updatedAt: expect.closeTo(Date.now(), -6) },
  ]);
  expect((await owner.get('/api/saves/dungeon')).body).toEqual([]);
  expect((await stranger.get(SLOT)).status).toBe(404);
  expect((await remove(stranger, 2)).status).toBe(404);
});

test('repeating an accepted write is fine, and a stale one loses', async () => {
  const client = await guest();
  await put(client, 0, { level: 1 });
  expect((await put(client, 0, { level: 1 })).body).toEqual({ revision: 1 });
  expect((await put(client, 0, { level: 9 })).outcome).toBe('409 stale_revision');
  expect((await put(client, 7, { level: 1 })).outcome).toBe('409 stale_revision');
  expect((await client.get(SLOT)).body.data).toEqual({ level: 1 });
});

test.each([0, 1])('of five different writes on revision %i at once, one wins', async (revision) => {
  const client = await guest();
  await times(revision, () => put(client, 0, {}));
  const replies = await times(5, (writer) => put(client, revision, { writer }));

  expect(outcomesOf(replies)).toEqual(['200', ...Array(4).fill('409 stale_revision')]);
  expect((await client.get(SLOT)).body.data.writer).toBe(
    replies.findIndex(({ status }) => status === 200),
  );
});

test('revisions never start over, so a stale device cannot overwrite a new save', async () => {
  const client = await guest();
  await put(client, 0, { run: 'old' });
  expect((await remove(client, 5)).outcome).toBe('409 stale_revision');
  expect((await remove(client, 1)).body).toEqual({});
  expect((await remove(client, 1)).body).toEqual({});
  expect((await client.get(SLOT)).status).toBe(404);
  expect((await client.get('/api/saves/raycaster')).body).toEqual([]);
  expect((await put(client, 1, { run: 'old' })).status).toBe(409);

  expect((await put(client, 0, { run: 'new' })).body).toEqual({ revision: 3 });
  expect((await put(client, 1, { run: 'old' })).status).toBe(409);
  expect((await remove(client, 1)).status).toBe(409);
});

test('any JSON object comes back as it went in', async () => {
  const client = await guest();
  let revision = 0;
  const awkward = JSON.parse('{"__proto__": {"a": 1}, "nul": "\\u0000", "half": "\\ud800"}');
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: 'binary' })),
      async (data) => {
        revision = (await put(client, revision, data)).body.revision;
        expect(JSON.stringify((await client.get(SLOT)).body.data)).toBe(JSON.stringify(data));
      },
    ),
    { numRuns: 30, examples: [[awkward]] },
  );
});

test('512 KiB fit, counted in bytes, and one more does not', async () => {
  const client = await guest();
  const filling = 'ä'.repeat((512 * 1024 - '{"a":""}'.length) / 2);
  expect((await put(client, 0, { a: `${filling}x` })).outcome).toBe('413 too_large');
  expect((await put(client, 0, { a: filling })).status).toBe(200);
});

test('bad games, slots, data and revisions are refused by name', async () => {
  const client = await guest();
  expect((await client.get('/api/saves/chess')).outcome).toBe('404 not_found');
  expect((await put(client, 0, {}, '/api/saves/dungeon/a%00b')).outcome).toBe('400 invalid_slot');
  expect((await put(client, 0, [])).outcome).toBe('400 invalid_save');
  expect((await put(client, 0, undefined)).status).toBe(400);
  expect((await put(client, -1, {})).outcome).toBe('400 invalid_input');
  expect((await client.send('DELETE', SLOT)).body.error.message).toContain('revision');
});

test('a slot is the same however its accents are encoded', async () => {
  const client = await guest();
  await put(client, 0, { a: 1 }, `/api/saves/dungeon/${encodeURIComponent('Höhle 2')}`);
  expect(
    (await client.get(`/api/saves/dungeon/${encodeURIComponent('Ho\u0308hle 2')}`)).body.data,
  ).toEqual({ a: 1 });
});

test('a game has 100 slots, even if more are asked for at once', async () => {
  const client = await guest();
  const replies = await times(110, (index) => put(client, 0, {}, `/api/saves/match3/${index}`));
  expect(outcomesOf(replies)).toEqual([
    ...Array(100).fill('200'),
    ...Array(10).fill('400 too_many_slots'),
  ]);
});

test("a write meant for one player is not stored under another's cookie", async () => {
  const [meant, next] = await times(2, () => guest());
  const reply = await next.send(
    'PUT',
    SLOT,
    { revision: 0, data: {} },
    { 'x-player-id': meant.player.id },
  );
  expect(reply.outcome).toBe('401 not_signed_in');
  expect((await next.get(SLOT)).status).toBe(404);
});
