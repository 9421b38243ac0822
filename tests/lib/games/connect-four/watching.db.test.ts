import { describe, expect, test } from 'vitest';
import { MINUTE } from '@/lib/platform/time';
import { guest, serveSite, skipTime } from '../../../support/site';
import { FIRST_WINS } from './boards';
import { API, join, lobby, running, tableFor, tuneIn } from './table';

const site = serveSite();

const watch = (client, code) => client.get(`${API}/watch/${code}`);
const allow = (client, id, allowed) => client.post(`${API}/games/${id}/watching`, { allowed });

/** Both take the rematch of a finished game. Gives the new game's routes. */
async function rematch({ ada, bo }, finished, betweenOffers = () => {}) {
  await join(ada, finished.ended.replayGameCode, 'Ada');
  await betweenOffers();
  return tableFor((await join(bo, finished.ended.replayGameCode)).body.id);
}

describe('a full invite', () => {
  test('gives no seat, but lets one watch without the players’ chat', async () => {
    const [{ ada, id, code }, cy] = [await running([3]), await guest()];
    await ada.post(`${API}/games/${id}/chat`, { text: 'Between us' });
    expect((await join(cy, code)).outcome).toBe('409 game_full');
    expect((await watch(cy, code)).body).toMatchObject({ id, you: null, ply: 1, gameCode: null });
    expect((await cy.get(`${API}/games/${id}/chat`)).body.messages).toEqual([]);
  });

  test('leads to the latest rematch that has started, with the score of the series', async () => {
    const [table, cy] = [await running(FIRST_WINS), await guest()];
    const { ada, bo, code } = table;
    expect(table.game.series).toBeNull();

    const second = await rematch(table, table.game);
    expect((await watch(cy, code)).body).toMatchObject({
      id: second.id,
      series: { wins: [0, 1], draws: 0 },
      previousGameId: null,
    });
    await second.act(ada, 'offer-draw');
    const third = await rematch(table, (await second.act(bo, 'offer-draw')).body);
    const { body: ended } = await third.act(bo, 'resign');
    expect(ended.series).toEqual({ wins: [2, 0], draws: 1 });

    await join(bo, ended.ended.replayGameCode);
    expect((await watch(cy, code)).body.id).toBe(third.id);
    expect((await watch(cy, ended.ended.replayGameCode)).outcome).toBe('404 unknown_code');
  });

  test.each(['ada', 'bo'])('leads nowhere across a block with %s', async (who) => {
    const table = await running();
    const [blocked, blocker] = [await guest(), await guest()];
    await table[who].post(`/api/friends/${blocked.player.id}/block`);
    await blocker.post(`/api/friends/${table[who].player.id}/block`);
    expect((await watch(blocked, table.code)).outcome).toBe('404 unknown_code');
    expect((await watch(blocker, table.code)).outcome).toBe('404 blocked_by_you');
    for (const client of [blocked, blocker]) {
      expect((await client.get(`${API}/invitations/${table.code}`)).status).toBe(404);
    }
  });

  test('cannot be found by trying codes', async () => {
    const [{ code }, cy] = [await running(), await guest()];
    for (let miss = 1; miss <= 10; miss++) {
      const wrong = String((Number(code) + miss) % 1e6).padStart(6, '0');
      expect((await watch(cy, wrong)).status).toBe(404);
    }
    expect((await watch(cy, code)).outcome).toBe('429 too_many_guesses');
  });
});

describe('turning watching off', () => {
  test('tells the watchers, and shuts every way in, until the same player turns it on', async () => {
    const { ada, bo, id, code } = await running([], undefined, { public: true });
    const cy = await guest();
    const { events } = await tuneIn(site, cy, id);
    const statuses = async () => [
      (await watch(cy, code)).status,
      (await cy.get(`${API}/games/${id}`)).status,
      (await cy.get(`${API}/games/${id}/chat`)).status,
      (await cy.post(`${API}/games/${id}/chat`, { text: 'Hello' })).status,
      (await cy.get(`/api/realtime/token?game=connect-four&id=${id}`)).status,
      (await cy.get(`${API}/live`)).body.games.some((game) => game.id === id),
    ];

    expect((await allow(cy, id, false)).outcome).toBe('403 not_seated');
    expect((await allow(bo, id, false)).body.watchingOffBy).toBe(2);
    await expect.poll(() => events.at(-1)?.name).toBe('Changed');
    expect(await statuses()).toEqual([403, 403, 404, 404, 404, false]);
    expect((await allow(ada, id, true)).outcome).toBe('403 not_your_choice');
    await allow(bo, id, true);
    expect(await statuses()).toEqual([200, 200, 200, 200, 200, true]);
  });

  test('in the lobby still admits an opponent, and holds for the rematch', async () => {
    const [table, bo, cy] = [await lobby(), await guest(), await guest()];
    await allow(table.ada, table.id, false);
    expect((await join(bo, table.code)).outcome).toBe('200');
    const next = await rematch({ ...table, bo }, (await table.act(bo, 'resign')).body);
    expect(await next.read(table.ada)).toMatchObject({ you: 2, watchingOffBy: 2 });
    expect((await watch(cy, table.code)).outcome).toBe('403 watching_off');
  });

  test('leaves a hidden page a way to learn of the start without showing up', async () => {
    const [table, bo] = [await lobby(), await guest()];
    await allow(table.ada, table.id, false);
    await join(bo, table.code);
    const { body } = await table.ada.get(`${API}/games/${table.id}/peek`);
    expect(body.state).toBe('Running');
    expect((await table.act(bo, 'claim-absence')).outcome).toMatch('opponent_not_arrived');
  });

  test('while a rematch is on offer holds for it', async () => {
    const table = await running(FIRST_WINS);
    const next = await rematch(table, table.game, () => allow(table.bo, table.id, false));
    expect(await next.read(table.bo)).toMatchObject({ you: 1, watchingOffBy: 1 });
  });
});

describe('a token from before', () => {
  const block = (from, to) => from.post(`/api/friends/${to.player.id}/block`);
  const drop = (client, id, ply) => client.post(`${API}/games/${id}/drop`, { column: 3, ply });

  test.each([
    ['watching was turned off', ({ bo, id }) => allow(bo, id, false), 3],
    ['a player blocked its holder', ({ bo }, cy) => block(bo, cy), 2],
    ['its holder blocked a player', ({ ada }, cy) => block(cy, ada), 2],
  ])('%s hears nothing of the game', async (_, shutOut, count) => {
    const [table, cy] = [await running(), await guest()];
    const { ada, id } = table;
    const { events } = await tuneIn(site, cy, id);
    await shutOut(table, cy);
    const { version } = (await drop(ada, id, 0)).body;
    await ada.post(`${API}/games/${id}/chat`, { text: 'Between us' });

    await expect.poll(() => events).toHaveLength(count);
    expect(events.slice(-2).map(({ name, data }) => [name, data])).toEqual([
      ['Changed', { version }],
      ['ChatPosted', {}],
    ]);
    expect((await cy.get(`${API}/games/${id}`)).status).toBe(403);
    expect((await cy.get(`${API}/games/${id}/peek`)).status).toBe(403);
    expect((await cy.get(`/api/realtime/token?game=connect-four&id=${id}`)).status).toBe(404);
  });

  test('a block has expired after eleven minutes, and events carry the game again', async () => {
    const { ada, bo, id } = await running();
    const { events } = await tuneIn(site, bo, id);
    await block(ada, await guest());
    skipTime(10 * MINUTE);
    await drop(ada, id, 0);
    skipTime(MINUTE + 1);
    await drop(bo, id, 1);
    await expect.poll(() => events.map(({ name }) => name)).toEqual(['Changed', 'FieldUpdated']);
  });
});
