import { expect, test } from 'vitest';
import { COUNTDOWN } from '@/lib/platform/parties/terms';
import { MINUTE } from '@/lib/platform/time';
import { gather, overhear, pointsOf } from '@/tests/lib/platform/parties/support';
import { guest, restartAfter, serveSite, skipTime, times } from '@/tests/support/site';

const site = serveSite();

async function race(count) {
  const party = await gather(count);
  skipTime(0);
  const { matchId } = await party.start('raycaster', { level: 2, difficulty: 'hard' });
  const path = `/api/raycaster/races/${matchId}`;
  const { enemies } = (await party.host.get(path)).body;
  const report = (client, kills, isFinished = false) =>
    client.send('PUT', `${path}/run`, { x: 2, y: 3, direction: 0, kills, isFinished });
  return { ...party, racePath: path, enemies, report };
}

test('all run one map; the fastest wins, and who is not out in time is placed by their best try', async () => {
  const { members, racePath, enemies, report, read } = await race(5);
  const maps = await Promise.all(members.map(async (each) => (await each.get(racePath)).body));
  expect(maps).toEqual(Array(5).fill({ ...maps[0], level: 1, difficulty: 'HARD' }));

  skipTime(COUNTDOWN + 30_000);
  expect((await report(members[2], enemies, true)).body).toEqual({ time: 30_000 });
  await report(members[0], 7);
  await report(members[0], 0);
  await report(members[3], 6);
  skipTime(12_340);
  await report(members[1], enemies, true);
  expect((await report(members[2], enemies, true)).body).toEqual({ time: 30_000 });
  expect((await read(members[2])).round).toMatchObject({ state: 'running', matchId: null });

  skipTime(6 * MINUTE);
  expect((await report(members[0], enemies, true)).outcome).toBe('409 no_round');
  const party = await read();
  expect(party.round.standings.map(({ text }) => text)).toEqual([
    '0:30.0',
    '0:42.3',
    ...[7, 6, 0].map((kills) => `${kills}/${enemies} enemies`),
  ]);
  expect(pointsOf(party)).toEqual([6, 8, 10, 5, 0]);
  expect((await members[0].get('/api/saves/raycaster')).body).toEqual([]);
});

test('an exit with enemies left is refused, and so is a stranger', async () => {
  const { host, racePath, enemies, report } = await race(2);
  expect((await report(host, enemies - 1, true)).outcome).toBe('400 impossible_run');
  expect((await report(host, enemies + 1)).outcome).toBe('400 impossible_run');
  expect((await (await guest()).get(racePath)).status).toBe(404);
});

test('eight report at once without a refusal, and the party hears of it once', async () => {
  const { id, members, report, read } = await race(8);
  const events = await overhear(site, members[0], id);
  const replies = await times(8, (index) => report(members[index], index));

  expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(200));
  expect((await read()).round.boards[0].data.runners).toHaveLength(8);
  await expect.poll(() => events.map(({ name }) => name)).toEqual(['Changing']);
});

test('a runner’s reports count as being there, and an outage gives the time back', async () => {
  const { members, enemies, report, read } = await race(2);
  await report(members[0], enemies, true);
  for (const kills of [1, 2, 3]) {
    skipTime(50_000);
    await read();
    await report(members[1], kills);
  }
  skipTime(10 * MINUTE);
  await restartAfter(10 * MINUTE);
  expect((await read()).round.state).toBe('running');
  expect((await report(members[1], enemies, true)).status).toBe(200);
});

test('a race that is ended before the first kill gives no points', async () => {
  const { path, host, report } = await race(2);
  await report(host, 0);
  expect(pointsOf((await host.post(`${path}/end-round`)).body)).toEqual([0, 0]);
});
