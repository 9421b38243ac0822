import { describe, expect, test, vi } from 'vitest';
import * as joinCodes from '@/lib/platform/join-codes';
import { DAY, MINUTE } from '@/lib/platform/time';
import { guest, outcomesOf, serveSite, skipTime, times } from '../../../support/site';
import { API, join, lobby, running, tuneIn } from './table';

const site = serveSite();

const create = (client, fields = {}, headers = {}) =>
  client.post(`${API}/games`, { playerName: 'Ada', fieldSize: { x: 7, y: 6 }, ...fields }, headers);

describe('creating', () => {
  test('gives a lobby of the asked size, whose code only the creator sees', async () => {
    const { ada, code, id, read } = await lobby({ x: 16, y: 4 });
    expect(code).toMatch(/^\d{6}$/);
    expect(await read(ada)).toMatchObject({
      id,
      players: [{ name: 'Ada', playerTag: 1 }],
      state: 'Lobby',
      currentField: Array(4).fill(Array(16).fill(0)),
      currentTurn: 1,
      ply: 0,
      you: 1,
      ended: null,
      gameCode: code,
    });
    const watched = await read(await guest());
    expect(watched).toMatchObject({ you: null, gameCode: null });
    expect(JSON.stringify(watched)).not.toContain(ada.player.id);
  });

  test.each([
    [{ fieldSize: { x: 3, y: 6 } }, 'invalid_input'],
    [{ fieldSize: { x: 7, y: 17 } }, 'invalid_input'],
    [{ fieldSize: { x: 6.5, y: 6 } }, 'invalid_input'],
    [{ playerName: '  ' }, 'invalid_name'],
    [{ playerName: 'x'.repeat(25) }, 'invalid_name'],
  ])('%j is refused', async (fields, code) => {
    expect((await create(await guest(), fields)).outcome).toBe(`400 ${code}`);
  });

  test('one key creates one game, for that player and that request only', async () => {
    const [ada, bo] = await times(2, () => guest());
    const key = { 'idempotency-key': 'same' };
    const replies = await times(5, () => create(ada, {}, key));

    expect(replies.map(({ body }) => body)).toEqual(Array(5).fill(replies[0].body));
    expect(replies[0].status).toBe(200);
    expect((await create(bo, {}, key)).body.gameId).not.toBe(replies[0].body.gameId);
    expect((await create(ada, { playerName: 'Eve' }, key)).outcome).toBe(
      '409 idempotency_key_reused',
    );
  });

  test('a code that is taken is drawn again, and one with leading zeros works', async () => {
    const taken = await lobby();
    vi.spyOn(joinCodes, 'drawCode').mockReturnValueOnce(taken.code).mockReturnValueOnce('000042');
    const second = await lobby();

    expect(second.code).toBe('000042');
    expect((await join(await guest(), ' 000-042 ')).body.id).toBe(second.id);
    expect((await join(await guest(), taken.code)).body.id).toBe(taken.id);
  });
});

describe('joining', () => {
  test('starts the game, and tells the creator', async () => {
    const { ada, code, id } = await lobby();
    const { events, names } = await tuneIn(site, ada, id);
    const { body: game } = await join(await guest(), code, '  <i>Bo</i> ');

    expect(game).toMatchObject({ state: 'Running', you: 2, currentTurn: 1, version: 2 });
    expect(game.players[1]).toEqual({ name: '<i>Bo</i>', playerTag: 2 });
    await expect.poll(names).toEqual(['GameStarted']);
    expect(events[0].data).toMatchObject({ id, version: 2, players: game.players });
  });

  test('of six people at once, one gets the seat', async () => {
    const { ada, code, read } = await lobby();
    const rivals = await times(6, () => guest());
    const replies = await Promise.all(
      rivals.map((rival, index) => join(rival, code, `Rival ${index}`)),
    );

    expect(outcomesOf(replies)).toEqual(['200', ...Array(5).fill('409 game_full')]);
    expect((await read(ada)).players[1].name).toBe(
      `Rival ${replies.findIndex(({ status }) => status === 200)}`,
    );
  });

  test('a seated player gets the game back unchanged', async () => {
    const { ada, code } = await lobby();
    expect((await join(ada, code, 'Other')).body).toMatchObject({
      state: 'Lobby',
      version: 1,
      players: [{ name: 'Ada' }],
    });

    const bo = await guest();
    const { body: started } = await join(bo, code);
    for (const client of [ada, bo]) {
      expect((await join(client, code, 'Other')).body).toMatchObject({
        version: 2,
        players: started.players,
      });
    }
  });

  test('an invitation says who waits, and takes no seat', async () => {
    const { ada, code, id } = await lobby();
    const look = (client) => client.get(`${API}/invitations/${code}`);
    expect((await look(await guest())).body).toEqual({
      hostName: 'Ada',
      daysPerMove: null,
      overLimit: false,
      challengeId: null,
      fieldSize: { x: 7, y: 6 },
      rated: false,
      public: false,
      timeControl: null,
      gameId: null,
    });
    expect((await look(ada)).body.gameId).toBe(id);
    expect((await join(await guest(), code)).status).toBe(200);
    expect((await look(await guest())).outcome).toBe('409 game_full');
  });

  test.each(['12345', '1234567', '12345x'])('%j is no code', async (code) => {
    expect((await join(await guest(), code)).outcome).toBe('400 invalid_code');
  });
});

describe('the end of a lobby', () => {
  test('leaving closes it and frees its code', async () => {
    const { ada, code, id, act } = await lobby();
    const { names } = await tuneIn(site, ada, id);
    const { body: closed } = await act(ada, 'leave');

    expect(closed).toMatchObject({ state: 'Ended', ended: { player: null, replayGameCode: null } });
    expect((await join(await guest(), code)).outcome).toBe('404 unknown_code');
    expect((await ada.get('/api/resume')).body).toEqual([]);
    await expect.poll(names).toEqual(['GameDestroyed']);
  });

  test('after a day its code leads to a new game, which reading the old one does not disturb', async () => {
    const stale = await lobby();
    skipTime(DAY);
    expect((await join(await guest(), stale.code)).outcome).toBe('404 unknown_code');

    vi.spyOn(joinCodes, 'drawCode').mockReturnValueOnce(stale.code);
    const fresh = await lobby();
    expect(await stale.read(stale.ada)).toMatchObject({ state: 'Ended', ended: { player: null } });
    expect((await join(await guest(), stale.code)).body.id).toBe(fresh.id);
  });

  test('the hub offers a running game to both its players', async () => {
    const { ada, bo, id } = await running();
    await create(ada);
    const game = { game: 'connect-four', href: `/connect-four/games/${id}` };
    expect((await ada.get('/api/resume')).body).toEqual([{ ...game, isYourTurn: true }]);
    expect((await bo.get('/api/resume')).body).toEqual([game]);
  });
});

describe('guessing codes', () => {
  /** A code that was just freed, so that no game has it. */
  async function wrongCode() {
    const { ada, code, act } = await lobby();
    await act(ada, 'leave');
    return code;
  }

  test('a burst gets ten tries, through either route, and then not even a right code works', async () => {
    const [guesser, wrong, { code }] = [await guest(), await wrongCode(), await lobby()];
    const replies = await times(30, (index) =>
      index % 2 ? join(guesser, wrong) : guesser.get(`${API}/invitations/${wrong}`),
    );

    expect(outcomesOf(replies)).toEqual([
      ...Array(10).fill('404 unknown_code'),
      ...Array(20).fill('429 too_many_guesses'),
    ]);
    expect((await join(guesser, code)).status).toBe(429);
    skipTime(10 * MINUTE);
    expect((await join(guesser, code)).status).toBe(200);
  });

  test('new guests, even from other addresses of one IPv6 network, do not get more than 100', async () => {
    const wrong = await wrongCode();
    const replies = await times(12, async (index) => {
      const guesser = await guest(`2001:db8:ffff:1::${index + 1}`);
      return times(10, () => join(guesser, wrong));
    });
    expect(replies.flat().filter(({ status }) => status === 404)).toHaveLength(100);
  });

  test('a class of thirty behind one address mistypes twice each, and all get in', async () => {
    const wrong = await wrongCode();
    const replies = await times(30, async () => {
      const [pupil, { code }] = [await guest('192.0.2.30'), await lobby()];
      await join(pupil, wrong);
      await join(pupil, wrong);
      return join(pupil, code);
    });
    expect(outcomesOf(replies)).toEqual(Array(30).fill('200'));
  });
});

test('without `playerName` a seat has the player’s own name, which yields to an account’s', async () => {
  const [ada, bo, owner] = await times(3, () => guest());
  await ada.post('/api/account/name', { name: 'Ada Own' });
  await bo.post('/api/account/name', { name: 'Bo Own' });
  await owner.post('/api/account/sign-up', { name: 'Bo Own', password: 'long enough' });
  const { gameCode } = (await create(ada, { playerName: undefined, public: true })).body;
  const { players } = (await bo.post(`${API}/join`, { gameCode })).body;
  expect(players.map(({ name }) => name)).toEqual([
    'Ada Own',
    expect.stringMatching(/^Bo Own \d{4}$/),
  ]);
});
