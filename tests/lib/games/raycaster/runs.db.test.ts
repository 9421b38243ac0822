import { expect, test } from 'vitest';
import { verifyReplay } from '@/lib/catalogue/verifiers';
import { runTimeText } from '@/lib/games/raycaster/progress';
import { trialOfMap } from '@/lib/games/raycaster/rules/courses';
import { NO_INPUT } from '@/lib/games/raycaster/rules/input';
import { simulation } from '@/lib/games/raycaster/rules/run';
import { dailyCourse } from '@/lib/platform/runs/addresses';
import { packSegment } from '@/lib/platform/runs/segment';
import { DAY, dayOf, HOUR } from '@/lib/platform/time';
import { playRun } from '@/scripts/raycaster/bot';
import { guest, serveSite, skipTime, times } from '@/tests/support/site';
import { openRun } from './playing';

serveSite();

const { course: TRIAL } = trialOfMap('1-2');
const read = async (client, path) => (await client.get(`/api/${path}`)).body;

function nextDay() {
  skipTime(DAY + HOUR - (Date.now() % DAY));
  return dayOf(Date.now());
}

test('the daily ranks by the server’s time, then by kills, and touches nothing of the campaign', async () => {
  const day = nextDay();
  const [ada, bo, cy] = await times(3, () => guest());
  const [quitter, idler] = [
    await openRun(bo, dailyCourse(day)),
    await openRun(cy, dailyCourse(day)),
  ];
  await quitter.playUntil(({ kills }) => kills > 0);
  await quitter.giveUp();
  await idler.giveUp();

  await (await openRun(ada, dailyCourse(day))).wait(30);
  // As after a reload.
  const run = await openRun(ada, dailyCourse(day));
  expect(run).toMatchObject({ kind: 'try', setup: quitter.setup, state: { steps: 30 } });
  await run.playUntil(({ kills }) => kills > quitter.state.kills);
  const outcome = await run.giveUp();
  expect(outcome).toEqual(simulation.outcome(run.state));

  const { entries } = await read(ada, `dailies/raycaster/${day}/leaderboard`);
  expect(entries.map(({ replayId }) => replayId)).toEqual([run.id, quitter.id, idler.id]);
  expect(entries[2].result).toBe(`0/${outcome.figures.enemies} enemies`);
  expect(verifyReplay(await read(bo, `replays/${run.id}`))).toMatchObject(outcome);
  expect([await read(ada, 'saves/raycaster'), await read(ada, 'raycaster/history')]).toEqual([
    [],
    [],
  ]);
});

test('input beyond the ranges, or after the exit, is refused and costs nothing', async () => {
  const run = await openRun(await guest(), TRIAL);
  const honest = run.record(60);
  for (const command of [
    [18, 0, 0, 0, 0],
    [0, 0, 0, 4, 0],
    [0, 0, 0, 0, 10],
  ]) {
    const data = packSegment(simulation, [{ command }]);
    expect((await run.send({ ...honest, data })).outcome).toBe('400 invalid_segment');
  }
  expect((await run.send(honest)).outcome).toBe('200');
  await run.finish();
  const data = packSegment(simulation, [{ command: NO_INPUT }]);
  expect((await run.send({ ...run.record(0), data })).outcome).toBe('409 run_moved_on');
});

test('a time trial ranks each player’s best finished run, which anyone can read as a ghost', async () => {
  const [ada, bo] = await times(2, () => guest());
  const { course, setup } = trialOfMap('2-4');
  const bestOf = async (client) =>
    (await read(client, 'raycaster/trials')).find(({ map }) => map === '2-4').best;
  await (await openRun(ada, course)).giveUp();
  expect(await bestOf(ada)).toBeNull();

  const slow = await openRun(ada, course);
  await slow.wait(600);
  await slow.finish();
  expect((await bestOf(ada)).replayId).toBe(slow.id);
  const fast = await openRun(ada, course);
  const { score } = await fast.finish();
  expect(score).toBe(simulation.outcome(playRun(setup)).score);
  expect([await bestOf(ada), await bestOf(bo)]).toEqual([
    { replayId: fast.id, time: score, grade: 'S' },
    null,
  ]);

  expect((await read(bo, 'raycaster/trials/2-4/leaderboard')).entries).toMatchObject([
    { rank: 1, replayId: fast.id, result: `${runTimeText(score, 'en')} · S` },
  ]);
  const ghost = await read(bo, `replays/${fast.id}`);
  expect(ghost.title).toBe('Time trial 2-4 · The Wine Cellar');
  expect(verifyReplay(ghost).score).toBe(score);
  expect((await read(ada, 'dailies/week')).me).toBeNull();
});

test('a map that is not there, or is of another revision, has no trial', async () => {
  const ada = await guest();
  for (const course of ['trial:1-2:000000', 'trial:1-2', 'trial:8-1', 'other']) {
    expect((await ada.post('/api/raycaster/runs', { course })).status).toBe(404);
  }
  expect((await ada.get('/api/raycaster/trials/8-1/leaderboard')).status).toBe(404);
});
