import { beforeEach, describe, expect, it } from 'vitest';
import { createApi } from '@/lib/platform/api/app';
import { findDaily } from '@/lib/platform/dailies/course';
import { digestOf } from '@/lib/platform/runs/digest';
import { playEntries } from '@/lib/platform/runs/playback';
import { provedEndpoints } from '@/lib/platform/runs/proved';
import { packSegment } from '@/lib/platform/runs/segment';
import { DAY, dayOf, HOUR, MINUTE, SECOND } from '@/lib/platform/time';
import { account, admin, guest, PASSWORD, serveSite, skipTime, times } from '@/tests/support/site';
import { steps, walk } from './walk';

serveSite();

const GOAL = 100;
let weeks = 0;
// Each test has a week of its own, from Monday noon.
beforeEach(() => skipTime(Date.parse('2030-01-07T12:00Z') + 7 * DAY * weeks++ - Date.now()));

function apiOf(simulation) {
  const { rulesVersion } = simulation;
  const daily = { game: 'raycaster', rulesVersion, draw: (seed) => ({ goal: GOAL, seed }) };
  const findCourse = async (caller, name) =>
    name === 'trial'
      ? { game: 'raycaster', name, rulesVersion, setup: { goal: GOAL }, ranks: 'best' }
      : findDaily(caller, daily, name);
  return createApi(provedEndpoints({ game: 'raycaster', simulation, findCourse }));
}
const api = apiOf(walk);
const today = () => dayOf(Date.now());

async function post(client, path, body, handle = api) {
  const headers = {
    host: 'games.example',
    'x-forwarded-for': client.address,
    cookie: client.cookie,
  };
  const url = `http://localhost/api/raycaster/runs${path}`;
  const response = await handle(
    new Request(url, { method: 'POST', headers, body: JSON.stringify(body) }),
  );
  const answer = await response.json();
  return { body: answer, outcome: `${response.status} ${answer.error?.code ?? ''}`.trim() };
}

/** Starts a run, and plays it as a page would. */
async function start(client, course = `daily:${today()}`, restart = false) {
  const { body: run } = await post(client, '', { course, restart });
  const state = run.checkpoint ?? walk.start(run.setup);
  let index = run.segments;
  function record(entries) {
    playEntries(walk, state, entries);
    return {
      index: index++,
      data: packSegment(walk, entries),
      digest: digestOf(state),
      rulesVersion: 2,
    };
  }
  const send = (segment) => post(client, `/${run.id}/segments`, segment);
  return { ...run, record, send, play: (entries) => send(record(entries)) };
}

async function finish(client, idleSteps, course = undefined) {
  const run = await start(client, course);
  skipTime(10 * SECOND);
  expect((await run.play([...steps(idleSteps, 0), ...steps(GOAL)])).outcome).toBe('200');
  return run;
}

const board = async (client, query = '', day = today()) =>
  (await client.get(`/api/dailies/raycaster/${day}/leaderboard${query}`)).body;
const scoresOf = ({ entries }) => entries.map(({ score }) => score);
const todayOf = async (client) => (await client.get('/api/dailies')).body;
const stateOf = async (client) =>
  (await todayOf(client)).dailies.find(({ game }) => game === 'raycaster');
const weekOf = async (client) => (await client.get('/api/dailies/week')).body.me;

describe('a daily', () => {
  it('is the same for all, and gives each one try, however often it is started at once', async () => {
    const [ada, bo] = await times(2, () => guest());
    expect((await stateOf(ada)).state).toBe('open');
    const started = await Promise.all([ada, ada, ada, bo].map((client) => start(client)));
    expect(new Set(started.map(({ setup }) => setup.seed)).size).toBe(1);
    expect(new Set(started.map(({ id }) => id)).size).toBe(2);
    expect((await start(ada, undefined, true)).id).toBe(started[0].id);
    expect((await stateOf(ada)).state).toBe('started');
  });

  it('ranks the first try, and no practice', async () => {
    const ada = await guest();
    const first = await finish(ada, 50);
    expect([first.kind, (await finish(ada, 0)).kind]).toEqual(['try', 'practice']);
    expect(await board(ada)).toMatchObject({
      entries: [{ rank: 1, score: 150, replayId: first.id }],
      me: { rank: 1 },
    });
    expect(await weekOf(ada)).toMatchObject({ points: 50, finished: 1 });
    expect((await stateOf(ada)).state).toBe('done');
  });

  it('survives a reload and midnight, and counts for the day on which it began', async () => {
    const ada = await guest();
    const day = today();
    await (await start(ada)).play(steps(60));
    skipTime(13 * HOUR);
    expect((await todayOf(ada)).unfinished).toMatchObject([{ game: 'raycaster', day }]);
    const resumed = await start(ada, `daily:${day}`);
    expect((await resumed.play(steps(40))).body.outcome).toMatchObject({ score: 100 });
    expect(scoresOf(await board(ada, '', day))).toEqual([100]);
    await finish(ada, 0);
    expect(await todayOf(ada)).toMatchObject({ streak: 2, unfinished: [] });
    expect((await start(await guest(), `daily:${day}`)).kind).toBe('practice');
  });

  it('tells nothing of a day to come', async () => {
    const ada = await guest();
    const tomorrow = dayOf(Date.now() + DAY);
    expect((await post(ada, '', { course: `daily:${tomorrow}` })).outcome).toBe('404 not_found');
    expect((await post(ada, '', { course: 'daily:2030-02-31' })).outcome).toBe('404 not_found');
    expect((await ada.get(`/api/dailies/raycaster/${tomorrow}/leaderboard`)).status).toBe(404);
  });

  it('begins again under new rules, without costing the try', async () => {
    const ada = await guest();
    const run = await start(ada);
    await run.play(steps(60));
    const newer = apiOf({ ...walk, rulesVersion: 3 });
    const { body } = await post(ada, '', { course: run.course }, newer);
    expect(body).toMatchObject({
      id: run.id,
      kind: 'try',
      segments: 0,
      checkpoint: null,
      rulesVersion: 3,
    });
  });
});

describe('a segment', () => {
  it('is refused if forged, out of order or past the end, and counts once if repeated', async () => {
    const ada = await guest();
    const run = await start(ada);
    skipTime(MINUTE);
    const [first, second] = [run.record(steps(30)), run.record(steps(70))];
    const outcomes = [];
    for (const segment of [
      second,
      { ...first, digest: 1 },
      { ...first, data: first.data.slice(0, 8) },
      { ...first, data: 'A'.repeat(20_000) },
      first,
      first,
      { ...first, index: 1 },
      { ...second, index: 0 },
      { ...second, data: packSegment(walk, steps(71)) },
      second,
    ]) {
      outcomes.push((await run.send(segment)).outcome);
    }
    expect(outcomes).toEqual([
      '409 run_moved_on',
      '400 segment_differs',
      '400 invalid_segment',
      '413 too_large',
      '200',
      '200',
      '400 segment_differs',
      '409 run_moved_on',
      '400 invalid_segment',
      '200',
    ]);
    expect((await run.send(second)).body.outcome).toMatchObject({ score: 100 });
    expect((await post(await guest(), `/${run.id}/segments`, second)).outcome).toBe(
      '404 not_found',
    );
  });

  it('waits while it is ahead of real time', async () => {
    const run = await start(await guest());
    const segment = run.record(steps(600, 0));
    expect((await run.send(segment)).outcome).toBe('429 too_fast');
    skipTime(8 * SECOND);
    expect((await run.send(segment)).outcome).toBe('200');
  });
});

describe('a replay', () => {
  it("of today's is hidden until the viewer's own try is done, and never shown to the blocked", async () => {
    const [ada, bo, cy] = await times(3, () => guest());
    const path = `/api/replays/${(await finish(ada, 0)).id}`;
    const seen = async () =>
      Promise.all([bo, cy].map(async (client) => (await client.get(path)).outcome));
    const open = await start(bo);
    expect(await seen()).toEqual(['403 replay_hidden', '403 replay_hidden']);
    expect(Object.keys((await cy.get(`${path}/summary`)).body).sort()).toEqual([
      'day',
      'game',
      'name',
      'result',
      'title',
    ]);
    skipTime(DAY);
    expect(await seen()).toEqual(['403 replay_hidden', '200']);
    await post(bo, `/${open.id}/give-up`, {});
    await ada.post(`/api/friends/${cy.player.id}/block`);
    expect(await seen()).toEqual(['200', '404 not_found']);
    expect(JSON.stringify((await bo.get(path)).body)).not.toContain(ada.player.id);
  });

  it('can be watched and removed by an admin, which gives no second try', async () => {
    const [ada, boss] = await Promise.all([guest(), admin()]);
    const { id } = await finish(ada, 0);
    const page = `/api/admin/players/${ada.player.id}`;
    expect((await boss.get(page)).body.scores).toMatchObject([{ replayId: id }]);
    expect((await boss.get(`/api/replays/${id}`)).body.review).toMatchObject({ isRemoved: false });
    expect(
      (await boss.post(`${page}/remove-score`, { game: 'raycaster', score: id })).outcome,
    ).toBe('200');
    expect((await finish(ada, 0)).kind).toBe('practice');
    expect([await board(ada), await weekOf(ada)]).toMatchObject([{ entries: [], me: null }, null]);
    expect((await stateOf(ada)).own).toMatchObject({ isRemoved: true });
    expect((await boss.get(`/api/replays/${id}`)).body.outcome.score).toBe(100);
  });
});

describe('a time trial', () => {
  it('ranks the best run, and the next best once that is removed', async () => {
    const [ada, boss] = await Promise.all([guest(), admin()]);
    const page = `/api/admin/players/${ada.player.id}`;
    const counted = async () => (await boss.get(page)).body.scores.map(({ value }) => value);
    await finish(ada, 20, 'trial');
    const { id } = await finish(ada, 10, 'trial');
    await finish(ada, 30, 'trial');
    expect(await counted()).toEqual([110]);
    await boss.post(`${page}/remove-score`, { game: 'raycaster', score: id });
    expect(await counted()).toEqual([120]);
  });
});

describe('signing in', () => {
  it("joins the days, and keeps the account's try where both have one", async () => {
    const [ada, visitor] = await Promise.all([account('Ada Daily'), guest()]);
    await finish(visitor, 0);
    skipTime(DAY);
    await finish(ada, 50);
    const own = await finish(visitor, 0);
    await visitor.post('/api/account/sign-in', { name: 'Ada Daily', password: PASSWORD });
    expect((await todayOf(ada)).streak).toBe(2);
    expect(scoresOf(await board(ada))).toEqual([150]);
    expect(await weekOf(ada)).toMatchObject({ points: 100, finished: 2 });
    expect((await ada.get(`/api/replays/${own.id}`)).body.isMine).toBe(true);
  });
});

describe('a leaderboard', () => {
  it('shares ranks, shows the neighbours of a player below the top, and narrows to friends', async () => {
    const idle = [...new Array(50).fill(0), 1, 2, 2, 3, 4, 4, 5, 6];
    const players = await times(idle.length, () => guest());
    for (const [index, client] of players.entries()) {
      await finish(client, idle[index]);
    }
    const [me, friend] = [players[54], players[51]];
    const all = await board(me);
    expect(all.entries.map(({ rank }) => rank)).toEqual(new Array(50).fill(1));
    expect(all.around.map(({ rank }) => rank)).toEqual([52, 52, 54, 55, 55, 57, 58]);
    expect(all.around[3]).toEqual(all.me);

    await me.post('/api/friends', { id: friend.player.id });
    await friend.post('/api/friends', { id: me.player.id });
    expect(await board(me, '?friends=true')).toMatchObject({
      entries: [{ score: 102 }, { score: 104 }],
      me: { rank: 2 },
      around: [],
    });
    expect((await stateOf(me)).friends).toMatchObject([{ name: friend.player.name }]);
  });
});
