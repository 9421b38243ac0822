import { expect, test } from 'vitest';
import { db } from '@/db/client';
import { dailies } from '@/db/schema/runs';
import { verifyReplay } from '@/lib/catalogue/verifiers';
import { apply } from '@/lib/engine/simulation';
import { drawDaily } from '@/lib/games/dungeon/rules/daily/setup';
import { simulation } from '@/lib/games/dungeon/simulation';
import { dailyCourse } from '@/lib/platform/runs/addresses';
import { digestOf } from '@/lib/platform/runs/digest';
import { packSegment } from '@/lib/platform/runs/segment';
import { DAY, dayOf, HOUR, SECOND } from '@/lib/platform/time';
import { dailyBot } from '@/scripts/dungeon/daily-bot';
import { guest, serveSite, skipTime, times } from '@/tests/support/site';

serveSite();

const RUNS = '/api/dungeon/runs';
const read = async (client, path) => (await client.get(`/api/${path}`)).body;

function nextDay() {
  skipTime(DAY + HOUR - (Date.now() % DAY));
  return dayOf(Date.now());
}

/** Starts or takes up a run, and plays it through the routes as a page would. */
async function openRun(client, day) {
  const { body: run } = await client.post(RUNS, { course: dailyCourse(day) });
  const { id, setup, checkpoint, rulesVersion } = run;
  const state = checkpoint ? simulation.restore(setup, checkpoint) : simulation.start(setup);
  const bot = dailyBot(state);
  let index = run.segments;

  function record() {
    const entries = [];
    while (entries.length < 600 && !simulation.isOver(state)) {
      entries.push(bot());
      apply(simulation, state, entries.at(-1));
    }
    skipTime(10 * SECOND);
    const digest = digestOf(simulation.save(state));
    return { index: index++, rulesVersion, data: packSegment(simulation, entries), digest };
  }
  const send = (segment) => client.post(`${RUNS}/${id}/segments`, segment);
  async function playUntil(isThere) {
    while (!isThere(state) && !simulation.isOver(state)) {
      expect((await send(record())).outcome).toBe('200');
    }
  }
  const giveUp = async () => (await client.post(`${RUNS}/${id}/give-up`, {})).body.outcome;
  return { ...run, state, record, send, playUntil, giveUp };
}

test('the server works out the result across a reload, ranks by it, and touches no save', async () => {
  const day = nextDay();
  // A day on which the bot lives long enough.
  await db()
    .insert(dailies)
    .values({ game: 'dungeon', day, setup: drawDaily(3) });
  const [ada, bo] = await times(2, () => guest());
  const idler = await openRun(bo, day);
  await idler.giveUp();

  const first = await openRun(ada, day);
  await first.playUntil(({ earned }) => earned > 0);
  const run = await openRun(ada, day);
  expect(run).toMatchObject({ id: first.id, kind: 'try', setup: idler.setup });
  expect(simulation.save(run.state)).toEqual(simulation.save(first.state));
  await run.playUntil(
    ({ world }) => world.run.floor.chests.filter(({ isOpen }) => isOpen).length > 1,
  );
  const outcome = await run.giveUp();
  expect(outcome).toEqual(simulation.outcome(run.state));

  const { entries } = await read(ada, `dailies/dungeon/${day}/leaderboard`);
  expect(entries).toMatchObject([
    { replayId: run.id, score: outcome.score },
    { replayId: idler.id, result: 'Floor 1 · 0 pts' },
  ]);
  expect(verifyReplay(await read(bo, `replays/${run.id}`))).toMatchObject(outcome);
  expect(await read(ada, 'saves/dungeon')).toEqual([]);
  expect((await openRun(ada, day)).kind).toBe('practice');
});

test('forged input and orders are refused, and cost nothing', async () => {
  const run = await openRun(await guest(), nextDay());
  const honest = run.record();
  for (const entry of [
    { command: [0, 5, 0, 0] },
    { command: [0, 0, 1024, 0] },
    { order: { type: 'descend' } },
    { order: { type: 'open', id: 1 } },
    { order: { type: 'goOn' } },
  ]) {
    const data = packSegment(simulation, [entry]);
    expect((await run.send({ ...honest, data })).outcome).toBe('400 invalid_segment');
  }
  const data = packSegment(simulation, [{ command: [0, 0, 0, 0] }]);
  expect((await run.send({ ...honest, data })).outcome).toBe('400 segment_differs');
  expect((await run.send(honest)).outcome).toBe('200');
});
