import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '@/lib/catalogue/verifiers';
import { timelineOf } from '@/lib/games/autobattler/client/fight/timeline';
import { guest, outcomesOf, serveSite, skipTime, times } from '../../../support/site';

serveSite();
beforeEach(() => skipTime(Date.parse('2030-01-09T12:00Z') - Date.now()));

async function start(player) {
  const run = (await player.post('/api/autobattler/runs', { course: 'daily:2030-01-09' })).body;
  const path = `/api/autobattler/games/${run.id}`;
  return {
    ...run,
    path,
    read: async () => (await player.get(path)).body,
    act: (body) => player.post(`${path}/action`, body),
  };
}

test('everybody gets the same shop, no autoplay, and nothing of the seed', async () => {
  const [ada, bo] = await times(2, () => guest());
  const [own, other] = await Promise.all([ada, bo].map(start));
  const state = await own.read();
  expect({ ...(await other.read()), game_id: own.id }).toEqual(state);
  expect(JSON.stringify([own, state, (await ada.get('/api/account/export')).body])).not.toContain(
    '"key"',
  );
  expect((await ada.post(`${own.path}/autoplay`)).outcome).toBe('400 no_autoplay');
  expect((await bo.get(own.path)).status).toBe(404);
  expect(outcomesOf(await times(2, () => own.act({ action: 'lock', version: 1 }))).sort()).toEqual([
    '200',
    '409 stale_version',
  ]);

  await bo.post(`/api/autobattler/runs/${other.id}/give-up`);
  expect((await other.act({ action: 'next' })).body.error.code).toBe('game_finished');
});

test('a whole game ranks, replays to the same place, and is none of the own games', async () => {
  const ada = await guest();
  const run = await start(ada);
  let state = await run.read();
  while (state.phase !== 'finished') {
    await run.act({ action: 'buy', slot: state.round % 5 });
    state = (await run.act({ action: 'next' })).body;
  }
  expect(await run.read()).toEqual(state);

  const { me } = (await ada.get('/api/dailies/autobattler/2030-01-09/leaderboard')).body;
  expect(me).toMatchObject({ score: state.placement, replayId: run.id });
  const replay = (await ada.get(`/api/replays/${run.id}`)).body;
  expect(verifyReplay(replay).score).toBe(state.placement);
  expect(timelineOf(replay.setup, replay.log).chapters.at(-1).report).toEqual(state.last_fight);
  expect((await ada.get('/api/autobattler/games')).body.games).toEqual([]);
  expect((await ada.get('/api/resume')).body).toEqual([]);
});
