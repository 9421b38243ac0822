import { expect, test, vi } from 'vitest';
import { DAY, HOUR, SECOND } from '@/lib/platform/time';
import { guest, restartAfter, serveSite, skipTime } from '../../../support/site';
import { join, lobby, running, tuneIn } from './table';

const site = serveSite();

/** Ada has just claimed that Bo is gone, and the clock stands still. */
async function claimed(headers = {}) {
  const table = await running([3]);
  skipTime(0);
  const { body } = await table.act(table.ada, 'claim-absence', headers);
  return { ...table, game: body };
}

test('the claimant wins after 60 s and not before, however often they claim', async () => {
  const { ada, bo, act, read, game } = await claimed();
  expect(game.absence).toEqual({ playerTag: 2, deadline: game.serverTime + 60 * SECOND });

  skipTime(60 * SECOND - 1);
  expect((await act(ada, 'claim-absence')).body).toMatchObject({
    state: 'Running',
    absence: game.absence,
  });
  skipTime(1);
  const ended = {
    method: 'PlayerDisconnected',
    player: { name: 'Ada', playerTag: 1 },
    replayGameCode: null,
  };
  expect(await read(ada)).toMatchObject({ state: 'Ended', ended, absence: null });
  expect((await read(bo)).ended).toEqual(ended);
});

test.each([
  ['reading', ({ bo, read }) => read(bo)],
  ['a move', ({ bo, drop }) => drop(bo, 0, 1)],
  ['a refused move', ({ bo, drop }) => drop(bo, 99, 1)],
  ['fetching a token', ({ bo, id }) => bo.get(`/api/realtime/token?game=connect-four&id=${id}`)],
  ['joining again', ({ bo, code }) => join(bo, code)],
])('%s by the opponent clears the deadline, and the claimant hears of it', async (_, comeBack) => {
  const table = await claimed();
  const { events } = await tuneIn(site, table.ada, table.id);
  skipTime(59 * SECOND);
  await comeBack(table);
  skipTime(2 * SECOND);

  expect(await table.read(table.ada)).toMatchObject({ state: 'Running', absence: null });
  await vi.waitFor(() => expect(events.map(({ data }) => data.absence)).toEqual([null]), 30_000);
});

test('a stranger neither claims, clears nor settles', async () => {
  const { act, read, game } = await claimed();
  const stranger = await guest();
  expect((await act(stranger, 'claim-absence')).outcome).toBe('403 not_seated');
  expect((await act(stranger, 'withdraw-claim')).outcome).toBe('403 not_seated');
  skipTime(61 * SECOND);
  expect(await read(stranger)).toMatchObject({ state: 'Running', absence: game.absence });
});

test('no countdown starts before the creator has seen the running game', async () => {
  const { ada, code, act, read } = await lobby();
  expect((await act(ada, 'claim-absence')).outcome).toBe('409 not_running');

  const bo = await guest();
  await join(bo, code);
  skipTime(HOUR);
  expect((await act(bo, 'claim-absence')).outcome).toBe('409 opponent_not_arrived');
  await read(ada);
  expect((await act(bo, 'claim-absence')).body.absence.playerTag).toBe(1);
});

test('a restart of the server during the countdown forfeits nobody', async () => {
  const { ada, act, read } = await claimed();
  skipTime(61 * SECOND);
  await restartAfter(61 * SECOND);
  expect(await read(ada)).toMatchObject({ state: 'Running', absence: null });

  await act(ada, 'claim-absence');
  skipTime(60 * SECOND);
  expect((await read(ada)).state).toBe('Ended');
});

test('a page that met an outage withdraws its claim, even past the deadline', async () => {
  const { ada, act } = await claimed();
  skipTime(61 * SECOND);
  expect((await act(ada, 'withdraw-claim')).body).toMatchObject({
    state: 'Running',
    absence: null,
  });
});

test('a claim that nobody came to collect lapses', async () => {
  const { ada, read } = await claimed();
  skipTime(91 * SECOND);
  expect(await read(ada)).toMatchObject({ state: 'Running', absence: null });
});

test('a late copy of a cleared claim starts no new countdown', async () => {
  const key = { 'idempotency-key': 'claim' };
  const { ada, bo, act, read } = await claimed(key);
  await read(bo);
  expect((await act(ada, 'claim-absence', key)).body.absence).toBeNull();
});

test('a game that both have left expires without a winner, even with a claim standing', async () => {
  const { ada, read, drop, bo } = await claimed();
  skipTime(DAY);
  expect((await ada.get('/api/resume')).body).toEqual([]);
  expect((await drop(bo, 0, 1)).outcome).toBe('409 not_running');
  expect((await read(ada)).ended).toEqual({
    method: 'PlayerDisconnected',
    player: null,
    replayGameCode: null,
  });
});

test('a game that one player keeps opening does not expire', async () => {
  const { ada, read, game } = await running();
  for (let visit = 0; visit < 3; visit++) {
    skipTime(20 * HOUR);
    expect(await read(ada)).toMatchObject({ state: 'Running', version: game.version });
  }
});
