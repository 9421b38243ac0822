import { expect, test } from 'vitest';
import { DAY } from '@/lib/platform/time';
import { guest, serveSite, skipTime, times } from '../../../support/site';
import { FIRST_WINS } from './boards';
import { API, join, running, tableFor, tuneIn } from './table';

const site = serveSite();

async function finished() {
  const table = await running(FIRST_WINS, { x: 5, y: 4 });
  return { ...table, replayCode: table.game.ended.replayGameCode };
}

test('the replay code starts a game of the same size with the tags swapped', async () => {
  const { ada, bo, id, replayCode } = await finished();
  const { events } = await tuneIn(site, bo, id);

  const { body: offer } = await join(ada, replayCode, 'Ada');
  expect(offer).toMatchObject({
    state: 'Lobby',
    you: 2,
    players: [{ name: 'Ada', playerTag: 2 }],
    previousGameId: id,
  });
  const { body: game } = await join(bo, replayCode, 'Bo');
  expect(game).toMatchObject({
    id: offer.id,
    state: 'Running',
    you: 1,
    currentTurn: 1,
    ply: 0,
    fieldSize: { x: 5, y: 4 },
  });
  expect(game.players).toEqual([
    { name: 'Bo', playerTag: 1 },
    { name: 'Ada', playerTag: 2 },
  ]);

  await expect
    .poll(() => events.map(({ data }) => data.rematch))
    .toEqual([
      { status: 'offered', by: 1, gameId: offer.id },
      { status: 'started', by: 1, gameId: offer.id },
    ]);
});

test('a player who missed every event finds offer and rematch in the finished game', async () => {
  const { ada, bo, replayCode, read, game } = await finished();
  const { body: next } = await join(bo, replayCode);
  expect(await read(ada)).toMatchObject({
    rematch: { status: 'offered', by: 2 },
    version: game.version + 1,
  });
  await join(ada, replayCode);
  expect((await read(bo)).rematch).toEqual({ status: 'started', by: 2, gameId: next.id });
  expect((await tableFor(next.id).act(ada, 'claim-absence')).outcome).toBe(
    '409 opponent_not_arrived',
  );
});

test('both asking at once, and twice, get one running game', async () => {
  const { ada, bo, replayCode } = await finished();
  const replies = await times(4, (index) => join(index % 2 ? ada : bo, replayCode));
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  expect(await tableFor(replies[0].body.id).read(ada)).toMatchObject({ state: 'Running', you: 2 });
});

test('a rematch has a rematch of its own, with the tags back as they were', async () => {
  const { ada, bo, replayCode } = await finished();
  await join(ada, replayCode);
  const second = tableFor((await join(bo, replayCode)).body.id);
  for (const [ply, column] of FIRST_WINS.entries()) {
    await second.drop(ply % 2 ? ada : bo, column, ply);
  }
  const { replayGameCode } = (await second.read(ada)).ended;
  await join(bo, replayGameCode);
  expect((await join(ada, replayGameCode)).body).toMatchObject({
    state: 'Running',
    you: 1,
    previousGameId: second.id,
  });
  expect((await join(ada, replayCode)).body.id).toBe(second.id);
});

test('to anyone else the code is unknown, and after a day to the players too', async () => {
  const { ada, bo, replayCode, act } = await finished();
  const stranger = await guest();
  expect((await join(stranger, replayCode)).outcome).toBe('404 unknown_code');
  await join(ada, replayCode);
  expect((await join(stranger, replayCode)).outcome).toBe('404 unknown_code');
  expect((await stranger.get(`${API}/invitations/${replayCode}`)).outcome).toBe('404 unknown_code');
  expect((await act(stranger, 'decline-rematch')).outcome).toBe('403 not_seated');
  skipTime(DAY);
  expect((await join(bo, replayCode)).outcome).toBe('404 unknown_code');
});

test.each([
  ['declining', { status: 'declined', by: 2 }, ({ bo, act }) => act(bo, 'decline-rematch')],
  [
    'taking the offer back',
    { status: 'withdrawn', by: 1 },
    ({ ada, act }) => act(ada, 'decline-rematch'),
  ],
  ['leaving its lobby', { status: 'withdrawn', by: 1 }, ({ ada }, next) => next.act(ada, 'leave')],
])('%s closes the rematch for both', async (_, rematch, close) => {
  const table = await finished();
  const { ada, bo, replayCode, read, game } = table;
  const next = tableFor((await join(ada, replayCode)).body.id);
  expect((await close(table, next)).status).toBe(200);

  expect(await read(ada)).toMatchObject({
    rematch: { ...rematch, gameId: null },
    ended: game.ended,
  });
  expect((await next.read(ada)).state).toBe('Ended');
  expect((await join(bo, replayCode)).outcome).toBe('409 rematch_closed');
});

test('accepting while the offer is taken back leaves both games in agreement', async () => {
  const { ada, bo, replayCode, act, read } = await finished();
  const next = tableFor((await join(ada, replayCode)).body.id);
  const [accepted, withdrawn] = await Promise.all([
    join(bo, replayCode),
    act(ada, 'decline-rematch'),
  ]);

  expect([
    withdrawn.status,
    (await read(ada)).rematch.status,
    (await next.read(ada)).state,
  ]).toEqual(accepted.status === 200 ? [409, 'started', 'Running'] : [200, 'withdrawn', 'Ended']);
});

test('someone who has used up their guesses can still enter their own replay code', async () => {
  const { ada, replayCode } = await finished();
  const others = await finished();
  await times(10, () => join(ada, others.replayCode));

  expect((await join(ada, others.replayCode)).outcome).toBe('429 too_many_guesses');
  expect((await join(ada, replayCode)).status).toBe(200);
});
