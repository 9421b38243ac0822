import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import { sum } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/platform/time';
import { account, admin, guest, serveSite, skipTime, times } from '../../../support/site';
import { progressIn, signIn } from '../../platform/playing';
import { API, tableFor, tuneIn } from './table';

const site = serveSite();

const PLAN = { name: 'Friday', pool: 'blitz', minutes: 10 };
const SCHEDULES = '/api/admin/connect-four/schedules';

let hosts = 0;

async function open(count, plan = {}) {
  skipTime(0);
  const host = await account(`Host ${++hosts}`);
  const { id } = (await host.post(`${API}/tournaments`, { ...PLAN, ...plan })).body;
  const path = `${API}/tournaments/${id}`;
  const arena = {
    id,
    host,
    path,
    players: await times(count, () => guest()),
    read: async (client) => (await client.get(path)).body,
    act: (client, action) => client.post(`${path}/${action}`),
    rowOf: async (client) => (await arena.read(client)).standings.find(({ isMe }) => isMe),
    gameOf: async (client) => tableFor((await arena.read(client)).gameId),
  };
  for (const player of arena.players) {
    await arena.act(player, 'join');
    // The relay takes 50 messages a second, and a refused one makes the request wait.
    skipTime(25);
  }
  return arena;
}

const listFor = async (client) => (await client.get(`${API}/tournaments`)).body.tournaments;

test.each([
  [{ name: ' \u200b ' }, '400 invalid_title'],
  [{ name: 'x'.repeat(41) }, '400 invalid_title'],
  [{ minutes: 121 }, '400 invalid_input'],
  [{ startsAt: Date.now() + 99 * DAY }, '400 starts_too_late'],
])('%j is refused', async (change, outcome) => {
  const host = await account(`Host ${++hosts}`);
  expect((await host.post(`${API}/tournaments`, { ...PLAN, ...change })).outcome).toBe(outcome);
});

test('it takes an account to create one, and its link or a public listing to find it', async () => {
  const cy = await guest();
  expect((await cy.post(`${API}/tournaments`, PLAN)).outcome).toBe('403 needs_account');
  const [hidden, listed] = [await open(1), await open(0, { public: true })];
  expect(await listFor(cy)).toMatchObject([{ id: listed.id, players: 0, hasJoined: false }]);
  expect(await listFor(hidden.players[0])).toContainEqual(
    expect.objectContaining({ id: hidden.id, hasJoined: true }),
  );
  expect((await cy.send('DELETE', listed.path)).outcome).toBe('403 not_creator');
  expect((await listed.host.send('DELETE', listed.path)).outcome).toBe('409 tournament_begun');
  expect((await listed.act(cy, 'report')).outcome).toBe('200');
  expect((await (await admin()).send('DELETE', listed.path)).outcome).toBe('200');
  expect((await listed.act(cy, 'join')).status).toBe(404);
});

test('pairs from the start those who are there, and tells the one who waited', async () => {
  const { id, players, read, act } = await open(3, { startsAt: Date.now() + HOUR });
  const [ada, bo, cy] = players;
  expect(await read(ada)).toMatchObject({ state: 'waiting', gameId: null });
  expect((await act(cy, 'pause')).body.standings).toHaveLength(2);
  const { events } = await tuneIn(site, ada, id);
  skipTime(HOUR);
  expect(await read(ada)).toMatchObject({ state: 'running', gameId: null });
  const { gameId, topBoard } = await read(bo);
  expect(topBoard.id).toBe(gameId);
  await vi.waitFor(() => expect(events.at(-1)?.data.paired).toContain(ada.player.id), 30_000);

  const table = tableFor(gameId);
  expect(await table.read(ada)).toMatchObject({ rated: true, public: false, tournamentId: id });
  expect((await table.read(cy)).tournamentId).toBeNull();
  expect((await table.act(ada, 'call-off')).outcome).toBe('409 in_tournament');
  expect((await table.act(ada, 'resign')).body.ended.replayGameCode).toBeNull();
});

test('a streak doubles, a late joiner plays, and a pause holds', async () => {
  const { players, gameOf, rowOf, read, act } = await open(2);
  const [ada, bo] = players;
  for (let count = 0; count < 3; count++) {
    await read(ada);
    await (await gameOf(bo)).act(bo, 'resign');
    await act(bo, 'pause');
    await act(bo, count < 2 ? 'join' : 'pause');
  }
  expect(await rowOf(ada)).toMatchObject({
    rank: 1,
    points: 8,
    scores: [2, 2, 4],
    isOnStreak: true,
    gameId: null,
  });
  const { body } = await act(await guest(), 'join');
  expect(body.gameId).not.toBeNull();
  expect([(await read(ada)).gameId, (await read(bo)).gameId]).toEqual([body.gameId, null]);
});

test('a no-show loses, unrated, and is paused', async () => {
  const { players, gameOf, rowOf } = await open(2);
  const { you } = await (await gameOf(players[0])).read(players[0]);
  const [first, second] = you === 1 ? players : players.toReversed();
  skipTime(30 * SECOND);
  expect(await rowOf(second)).toMatchObject({ points: 2, isPaused: false });
  expect(await rowOf(first)).toMatchObject({ scores: [0], isPaused: true, gameId: null });
  expect((await first.get(`${API}/standing`)).body.games).toBe(0);
});

test('nobody is paired across a block, or in two tournaments at once', async () => {
  const [one, other] = [await open(2), await open(1)];
  const [ada] = one.players;
  expect((await other.act(ada, 'join')).body.gameId).toBeNull();
  expect((await one.rowOf(ada)).isPaused).toBe(true);

  await other.players[0].post(`/api/friends/${ada.player.id}/block`);
  await (await one.gameOf(ada)).act(ada, 'resign');
  expect((await other.read(ada)).gameId).toBeNull();
  expect((await other.act(await guest(), 'join')).body.gameId).not.toBeNull();
});

test('it ends without anybody reading it, and the profile has the trophy', async () => {
  const { id, players, gameOf, read, act } = await open(2, { minutes: 3 });
  const { drop, read: look } = await gameOf(players[0]);
  const [loser, winner] = (await look(players[0])).you === 1 ? players : players.toReversed();
  await drop(loser, 3, 0);
  await drop(winner, 3, 1);
  skipTime(DAY);
  expect((await progressIn(winner, 'connect-four')).earned).toEqual(
    expect.arrayContaining(['podium', 'champion']),
  );
  const trophiesOf = async (owner, reader) =>
    (await reader.get(`${API}/players/${owner.player.id}/stats`)).body.trophies;
  expect(await trophiesOf(winner, winner)).toMatchObject([
    { tournamentId: id, place: 1, players: 2 },
  ]);
  expect([await trophiesOf(winner, loser), await trophiesOf(loser, loser)]).toEqual([[], []]);
  expect((await act(await guest(), 'join')).outcome).toBe('409 tournament_over');

  const kept = await account('Keeps Trophies');
  await signIn(winner, 'Keeps Trophies');
  await loser.post('/api/account/delete');
  expect(await read(kept)).toMatchObject({
    state: 'finished',
    standings: [{ rank: 1, points: 2, isMe: true }],
  });
});

test('a game that ends after the tournament scores nothing', async () => {
  const { players, gameOf, read } = await open(2, { minutes: 1 });
  const { drop, act, read: look } = await gameOf(players[0]);
  const [first, second] = (await look(players[0])).you === 1 ? players : players.toReversed();
  await drop(first, 3, 0);
  await drop(second, 3, 1);
  skipTime(MINUTE + 1);
  expect((await read(first)).state).toBe('finished');
  await act(first, 'resign');
  expect((await read(first)).standings).toMatchObject([{ points: 0, gameId: null }, { points: 0 }]);
});

describe('schedules', () => {
  test('only admins make them, and a tournament fits its period', async () => {
    const plan = { ...PLAN, every: 'hour', minutes: 61 };
    expect((await (await guest()).post(SCHEDULES, plan)).outcome).toBe('403 not_admin');
    expect((await (await admin()).post(SCHEDULES, plan)).outcome).toBe('400 schedule_overlaps');
  });

  test('each tournament appears once, however many read the list', async () => {
    skipTime(0);
    const [boss, ada, first] = [await admin(), await guest(), Date.now() + 3 * HOUR];
    const { id } = (
      await boss.post(SCHEDULES, { ...PLAN, name: 'Hourly', every: 'hour', startsAt: first })
    ).body;
    const hours = async () =>
      (await listFor(ada))
        .filter(({ name }) => name === 'Hourly')
        .map(({ startsAt }) => (startsAt - first) / HOUR);
    expect(await hours()).toEqual([0]);
    expect((await boss.get(SCHEDULES)).body).toMatchObject([{ id, startsAt: first }]);
    skipTime(8 * HOUR);
    await times(4, hours);
    expect(await hours()).toEqual([5, 6]);
    await boss.send('DELETE', `${SCHEDULES}/${id}`);
    expect(await hours()).toEqual([5]);
  });
});

test('among 200 players nobody is in two games at once, and every point is booked once', async () => {
  const { id, players, read, act } = await open(200, { startsAt: Date.now() + HOUR, minutes: 3 });
  const random = createRandom(1, 'crowd');
  skipTime(HOUR);

  /** Some pause, some never show up, and the others give their game up, racing their opponent. */
  async function visit({ player, roll }) {
    const { gameId, standings } = await read(player);
    if (standings.find(({ isMe }) => isMe).isPaused) {
      return act(player, 'join');
    }
    if (roll < 0.05) {
      return act(player, 'pause');
    }
    // The clock stands still, and a player's games must differ in their start.
    skipTime(1);
    return gameId && roll < 0.8 && tableFor(gameId).act(player, 'resign');
  }
  for (let wave = 0; wave < 2; wave++) {
    const visits = random
      .shuffled(players)
      .map((player) => ({ player, roll: random.between(0, 1) }));
    for (let from = 0; from < visits.length; from += 8) {
      await Promise.all(visits.slice(from, from + 8).map(visit));
      skipTime(SECOND / 2);
    }
  }
  skipTime(3 * MINUTE);
  const [{ state, standings }] = await Promise.all(players.slice(0, 4).map(read));
  expect(state).toBe('finished');
  expect(standings.map(({ rank }) => rank)).toEqual(players.map((_, index) => index + 1));

  const played = await db()
    .select()
    .from(games)
    .where(eq(games.tournamentId, id))
    .orderBy(games.startedAt, games.endedAt);
  expect(played.length).toBeGreaterThan(100);
  expect(played.filter(({ endMethod }) => endMethod === 'Timeout').length).toBeGreaterThan(0);
  for (const { playerId, points, scores } of standings) {
    const own = played.filter((game) =>
      [game.firstPlayerId, game.secondPlayerId].includes(playerId),
    );
    expect(own.filter((game, index) => game.startedAt < own[index - 1]?.endedAt)).toEqual([]);
    const wins = own.map((game) => game.winner === (game.firstPlayerId === playerId ? 1 : 2));
    const due = wins.map(
      (hasWon, index) => Number(hasWon) * (wins[index - 1] && wins[index - 2] ? 4 : 2),
    );
    expect({ points, scores }).toEqual({ points: sum(due), scores: due });
  }
});
