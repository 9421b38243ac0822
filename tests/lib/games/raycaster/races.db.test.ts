import { expect, test } from 'vitest';
import { runTimeText } from '@/lib/games/raycaster/progress';
import { raceCourse } from '@/lib/games/raycaster/rules/courses';
import { COUNTDOWN } from '@/lib/platform/parties/terms';
import { MINUTE } from '@/lib/platform/time';
import { gather, overhear, pointsOf } from '@/tests/lib/platform/parties/support';
import { guest, restartAfter, serveSite, skipTime, times } from '@/tests/support/site';
import { openRun } from './playing';

const site = serveSite();

async function race(count) {
  const party = await gather(count);
  skipTime(0);
  const { matchId } = await party.start('raycaster', { level: 2, difficulty: 'easy' });
  skipTime(COUNTDOWN);
  const course = raceCourse(matchId);
  const runs = await Promise.all(party.members.map((member) => openRun(member, course)));
  return { ...party, course, runs };
}

test('all run one map; the server’s replay gives time and place, and the others go by their kills', async () => {
  const { members, course, runs, read } = await race(4);
  const [{ setup }] = runs;
  expect(runs.map((run) => run.setup)).toEqual(
    Array(4).fill({ ...setup, level: 1, difficulty: 'EASY', limitSeconds: 360 }),
  );

  await runs[0].playUntil(({ kills }) => kills > 0);
  const { kills, world } = runs[0].state;
  const { x, y } = world.state.player;
  expect((await read()).round.boards[0].data.runners).toMatchObject([{ seat: 0, x, y, kills }]);

  // The slower run arrives first.
  await runs[1].wait(600);
  await runs[1].wait(600);
  const slow = await runs[1].finish();
  const fast = await runs[2].finish();
  expect((await read(members[2])).round).toMatchObject({ state: 'running', matchId: null });
  expect(await openRun(members[2], course, true)).toMatchObject({ id: runs[2].id, outcome: fast });

  skipTime(6 * MINUTE);
  await runs[0].finish();
  const party = await read();
  expect(party.round.standings.map(({ text }) => text)).toEqual([
    runTimeText(fast.score, 'en'),
    runTimeText(slow.score, 'en'),
    ...[kills, 0].map((count) => `${count}/${setup.enemies} enemies`),
  ]);
  expect(pointsOf(party)).toEqual([6, 8, 10, 0]);
  expect((await members[0].get('/api/saves/raycaster')).body).toEqual([]);
  expect((await members[2].get('/api/dailies/week')).body.me).toBeNull();
});

test('a stranger gets no run, and input that was not played moves nobody', async () => {
  const { course, runs, read } = await race(2);
  const stranger = await guest();
  for (const name of [course, raceCourse('nonsense')]) {
    expect((await stranger.post('/api/raycaster/runs', { course: name })).status).toBe(404);
  }
  const segment = runs[0].record(600);
  expect((await runs[0].send(segment)).outcome).toBe('429 too_fast');
  skipTime(10_000);
  expect((await runs[0].send({ ...segment, digest: 1 })).outcome).toBe('400 segment_differs');
  expect((await read()).round.boards[0].data.runners).toEqual([]);
});

test('eight hand in at once without a refusal, and the party hears of it once', async () => {
  const { id, members, runs, read } = await race(8);
  const events = await overhear(site, members[0], id);
  const replies = await times(8, (index) => runs[index].send(runs[index].record(60)));

  expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(200));
  expect((await read()).round.boards[0].data.runners).toHaveLength(8);
  await expect.poll(() => events.map(({ name }) => name)).toEqual(['Changing']);
});

test('a runner’s segments count as being there, and an outage gives the time back', async () => {
  const { runs, read } = await race(2);
  await runs[0].giveUp();
  for (const _ of [1, 2, 3]) {
    skipTime(50_000);
    await read();
    await runs[1].play(60);
  }
  skipTime(10 * MINUTE);
  await restartAfter(10 * MINUTE);
  expect((await read()).round.state).toBe('running');
  await runs[1].finish();
  expect(pointsOf(await read())).toEqual([8, 10]);
});

test('a race that is ended before the first kill gives no points', async () => {
  const { path, host, runs } = await race(2);
  await runs[0].wait(10);
  expect(pointsOf((await host.post(`${path}/end-round`)).body)).toEqual([0, 0]);
});
