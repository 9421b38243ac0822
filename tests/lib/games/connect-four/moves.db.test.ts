import { randomUUID } from 'node:crypto';
import { inArray } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { db } from '@/db/client';
import { playEvents } from '@/db/schema/platform';
import { DAY } from '@/lib/platform/time';
import { guest, outcomesOf, serveSite, skipTime, takeDown, times } from '../../../support/site';
import { DRAW_4X4, FIRST_WINS } from './boards';
import { lobby, running, tableFor, tuneIn } from './table';

const site = serveSite();

describe('a move', () => {
  test('lands at the bottom, passes the turn, and reaches the opponent', async () => {
    const { ada, bo, id, drop, game: before } = await running([], { x: 4, y: 4 });
    const { events, names } = await tuneIn(site, bo, id);
    const { body: game } = await drop(ada, 2, 0);

    expect(game).toMatchObject({ currentTurn: 2, ply: 1, version: before.version + 1 });
    expect(game.currentField.map((row) => row.join(''))).toEqual(['0000', '0000', '0000', '0010']);
    await expect.poll(names).toEqual(['FieldUpdated']);
    expect(events[0].data).toMatchObject({
      currentField: game.currentField,
      version: game.version,
    });
  });

  test('is checked in order: game, seat, state, turn, ply, bounds, room', async () => {
    const waiting = await lobby();
    const { ada, bo, drop, read, game } = await running([0, 0, 0, 0], { x: 4, y: 4 });
    // Each request is also wrong in every later respect.
    const replies = [
      await tableFor(randomUUID()).drop(ada, 9, 9),
      await tableFor('not-an-id').drop(ada, 9, 9),
      await waiting.drop(bo, 9, 9),
      await waiting.drop(waiting.ada, 9, 9),
      await drop(bo, 9, 9),
      await drop(ada, 9, 9),
      await drop(ada, 4, 4),
      await drop(ada, -1, 4),
      await drop(ada, 0, 4),
    ];

    expect(replies.map(({ outcome }) => outcome)).toEqual([
      '404 not_found',
      '404 not_found',
      '403 not_seated',
      '409 not_running',
      '409 not_your_turn',
      '409 stale_ply',
      '400 column_out_of_range',
      '400 column_out_of_range',
      '400 column_full',
    ]);
    expect(await read(ada)).toMatchObject({ version: game.version, ply: 4 });
  });

  test('sent five times at once is played once and told once', async () => {
    const { ada, bo, id, drop } = await running();
    const { events } = await tuneIn(site, bo, id);
    const replies = await times(5, () => drop(ada, 3, 0));
    await drop(bo, 4, 1);

    expect(replies.map(({ status, body }) => [status, body.ply])).toEqual(Array(5).fill([200, 1]));
    await expect.poll(() => events.map(({ data }) => data.ply)).toEqual([1, 2]);
  });

  test("can be repeated later, even after the end, but not the opponent's", async () => {
    const { ada, bo, drop, game } = await running(FIRST_WINS);
    expect((await drop(ada, 0, 6)).body).toMatchObject({
      version: game.version,
      ended: game.ended,
    });
    expect((await drop(bo, 1, 1)).body.version).toBe(game.version);
    expect((await drop(bo, 0, 6)).outcome).toBe('409 not_running');
    expect((await drop(await guest(), 0, 6)).outcome).toBe('403 not_seated');
  });

  test('from two tabs into different columns counts once', async () => {
    const { ada, drop, read } = await running();
    const replies = await times(4, (column) => drop(ada, column, 0));
    expect(outcomesOf(replies)).toEqual(['200', ...Array(3).fill('409 not_your_turn')]);
    expect((await read(ada)).moves).toEqual([replies.findIndex(({ status }) => status === 200)]);
  });

  test('takes two SQL round trips, also when it ends the game', async () => {
    const { ada, bo, drop } = await running(FIRST_WINS.slice(0, 5));
    const calls = vi.spyOn(globalThis, 'fetch').mock.calls;
    await drop(bo, 1, 5, { 'idempotency-key': 'a' });
    await drop(ada, 0, 6, { 'idempotency-key': 'b' });
    expect(calls.filter(([url]) => url === site.urls.sql)).toHaveLength(4);
  });

  test('is answered with the time after a slow commit, by which pages set their clocks', async () => {
    const { ada, drop } = await running();
    const { transaction } = site.backend;
    vi.spyOn(site.backend, 'transaction')
      .mockImplementationOnce(transaction)
      .mockImplementationOnce((...batch) => transaction(...batch).finally(() => skipTime(3000)));
    expect((await drop(ada, 3, 0)).body.serverTime).toBe(Date.now());
  });

  test('stands when the relay is down', async () => {
    const { ada, bo, drop, read } = await running();
    takeDown(site.urls.relay);
    expect((await drop(ada, 3, 0)).status).toBe(200);
    expect((await read(bo)).moves).toEqual([3]);
  });

  test("whose commit lost its reply is told when the mover's page tries again", async () => {
    const { ada, bo, id, drop } = await running();
    const { events } = await tuneIn(site, bo, id);
    const { transaction } = site.backend;
    vi.spyOn(site.backend, 'transaction')
      .mockImplementationOnce(transaction)
      .mockImplementationOnce((...batch) =>
        transaction(...batch).then(() => Promise.reject(new Error('lost'))),
      );

    const key = { 'idempotency-key': 'move' };
    expect((await drop(ada, 3, 0, key)).outcome).toBe('503 service_down');
    expect((await drop(ada, 3, 0, key)).body.moves).toEqual([3]);
    await expect.poll(() => events.map(({ data }) => data.moves)).toEqual([[3]]);
  });
});

describe('the end', () => {
  async function recorded(...clients) {
    const ids = clients.map(({ player }) => player.id);
    const rows = await db().select().from(playEvents).where(inArray(playEvents.playerId, ids));
    return ids.map((id) =>
      rows
        .filter((row) => row.playerId === id)
        .map((row) => row.outcome ?? row.kind)
        .sort(),
    );
  }

  test('a win is told, recorded once, and kept', async () => {
    const { ada, bo, id, drop, read } = await running(FIRST_WINS.slice(0, 6));
    const { names } = await tuneIn(site, bo, id);
    const [{ body: game }] = await times(3, () => drop(ada, 0, 6));

    expect(game.state).toBe('Ended');
    expect(game.ended).toEqual({
      method: 'Win',
      player: { name: 'Ada', playerTag: 1 },
      replayGameCode: expect.stringMatching(/^\d{6}$/),
    });
    await expect.poll(names).toEqual(['FieldUpdated', 'GameEnded']);
    expect(await recorded(ada, bo)).toEqual([
      ['started', 'won'],
      ['lost', 'started'],
    ]);
    skipTime(100 * DAY);
    expect(await read(bo)).toMatchObject({ ended: game.ended, moves: FIRST_WINS });
  });

  test('a finished game fits the schema that the OpenAPI document gives', async () => {
    const { bo, read } = await running(FIRST_WINS);
    const { schemas } = (await bo.get('/api/openapi.json')).body.components;
    const game = await read(bo);
    expect(z.fromJSONSchema(schemas.ConnectFourGame).parse(game)).toEqual(game);
    expect(Object.keys(schemas.ConnectFourGame.properties).sort()).toEqual(
      Object.keys(game).sort(),
    );
  });

  test('a full board is a draw', async () => {
    const { ada, game } = await running(DRAW_4X4, { x: 4, y: 4 });
    expect(game.ended).toEqual({
      method: 'Draw',
      player: null,
      replayGameCode: expect.any(String),
    });
    expect(await recorded(ada)).toEqual([['drawn', 'started']]);
  });

  test('leaving gives the opponent the game, for good', async () => {
    const { ada, bo, act } = await running([3]);
    const ended = {
      method: 'PlayerDisconnected',
      player: { name: 'Bo', playerTag: 2 },
      replayGameCode: null,
    };
    expect((await act(await guest(), 'leave')).outcome).toBe('403 not_seated');
    expect((await act(ada, 'leave')).body.ended).toEqual(ended);
    expect((await act(bo, 'leave')).body.ended).toEqual(ended);
    expect(await recorded(ada, bo)).toEqual([
      ['abandoned', 'started'],
      ['started', 'won'],
    ]);
  });

  test('a winning move and leaving at the same moment give one ending', async () => {
    const { ada, bo, act, drop, read } = await running(FIRST_WINS.slice(0, 6));
    const [move] = await Promise.all([drop(ada, 0, 6), act(ada, 'leave')]);
    const { ended, ply } = await read(bo);
    expect([ended.method, ply]).toEqual(
      move.status === 200 ? ['Win', 7] : ['PlayerDisconnected', 6],
    );
  });
});

describe('the event channel', () => {
  const denied = { code: 40160 };

  test('nobody can publish on it, seated or not', async () => {
    const { ada, bo, id, drop } = await running();
    const victim = await tuneIn(site, bo, id);
    for (const client of [ada, await guest()]) {
      const { channel } = await tuneIn(site, client, id);
      await expect(channel.publish('GameEnded', { version: 99 })).rejects.toMatchObject(denied);
    }
    await drop(ada, 0, 0);
    await expect.poll(victim.names).toEqual(['FieldUpdated']);
  });

  test("a watcher listens but cannot be present, and no token opens another game's channel", async () => {
    const [{ ada, id, drop }, other] = [await running(), await lobby()];
    const watcher = await tuneIn(site, await guest(), id);
    const player = await tuneIn(site, ada, id);

    await player.channel.presence.enter();
    await expect(watcher.channel.presence.enter()).rejects.toMatchObject(denied);
    await expect(
      player.connection.channels.get(`connect-four:${other.id}`).attach(),
    ).rejects.toMatchObject(denied);
    await drop(ada, 0, 0);
    await expect.poll(watcher.names).toEqual(['FieldUpdated']);
  });

  test.each(['connect-four', 'dungeon'])(
    'there is no token for an unknown %s game',
    async (game) => {
      expect(
        (await (await guest()).get(`/api/realtime/token?game=${game}&id=${randomUUID()}`)).status,
      ).toBe(404);
    },
  );
});
