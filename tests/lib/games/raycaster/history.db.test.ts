import { expect, test } from 'vitest';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { beginLevel } from '@/lib/games/raycaster/rules/world';
import { guest, outcomesOf, serveSite, times } from '../../../support/site';
import { progressIn, raycasterSave, save } from '../../platform/playing';

serveSite();

const HISTORY = '/api/raycaster/history';
const entry = (level, variant, timestamp) => ({ level, variant, timestamp });

test('a merge keeps the newest time of each map, for this player alone', async () => {
  const client = await guest();
  await client.send('PUT', HISTORY, [entry(3, 1, 500), entry(0, 4, 100)]);
  const merged = await client.send('PUT', HISTORY, [
    entry(3, 1, 400),
    entry(0, 4, 300),
    entry(0, 4, 200),
  ]);

  expect(merged.body).toEqual([entry(0, 4, 300), entry(3, 1, 500)]);
  expect((await client.get(HISTORY)).body).toEqual(merged.body);
  expect((await client.send('PUT', HISTORY, [])).body).toEqual(merged.body);
  expect((await (await guest()).get(HISTORY)).body).toEqual([]);
});

test('a time in the future becomes now', async () => {
  const before = Date.now();
  const { body } = await (await guest()).send('PUT', HISTORY, [entry(0, 0, before + 1e9)]);
  expect(body[0].timestamp).toBeGreaterThanOrEqual(before);
  expect(body[0].timestamp).toBeLessThanOrEqual(Date.now());
});

test('simultaneous merges lose nothing', async () => {
  const client = await guest();
  const replies = await times(6, (index) => {
    const entries = [entry(0, 0, index), entry(1, 1, 10 - index)];
    return client.send('PUT', HISTORY, index % 2 ? entries : entries.reverse());
  });
  expect(new Set(outcomesOf(replies))).toEqual(new Set(['200']));
  expect((await client.get(HISTORY)).body).toEqual([entry(0, 0, 5), entry(1, 1, 10)]);
});

test.each([entry(7, 0, 1), entry(0, 5, 1), entry(0, 0, -1), entry(0.5, 0, 1), null])(
  '%j is refused, and nothing is stored',
  async (bad) => {
    const client = await guest();
    expect((await client.send('PUT', HISTORY, [entry(0, 0, 1), bad])).outcome).toBe(
      '400 invalid_input',
    );
    expect((await client.get(HISTORY)).body).toEqual([]);
  },
);

test.each([
  [5, 'won', 1],
  [6, 'playing', 1],
  [6, 'won', 0],
])('after level %i is %s, the hub has %i to continue', async (level, outcome, count) => {
  const client = await guest();
  const start = { level, variant: 0, difficulty: 'EASY', entryKit: startingKit(level, 'EASY') };
  const state = { name: '', savedAt: 1, state: { ...beginLevel(mapOf(start), start), outcome } };
  await client.send('PUT', '/api/saves/raycaster/current', {
    revision: 0,
    data: { format: 1, savedAt: 1, writer: 'a', state },
  });
  expect((await client.get('/api/resume')).body).toHaveLength(count);
});

test('an imported game earns no achievements', async () => {
  const client = await guest();
  const imported = raycasterSave(6);
  imported.state.isImported = true;
  await save(client, 'raycaster/current', imported);
  expect(await progressIn(client, 'raycaster')).toMatchObject({ level: null, earned: [] });
  await save(client, 'raycaster/quick', raycasterSave(0));
  expect(await progressIn(client, 'raycaster')).toMatchObject({ level: 1, earned: ['cells'] });
});
