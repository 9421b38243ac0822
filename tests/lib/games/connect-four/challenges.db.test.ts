import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/lib/platform/time';
import { guest, restartAfter, serveSite, skipTime, times } from '../../../support/site';
import { API, befriend, between, join, lobby, running, tableFor } from './table';

serveSite();

const CLASSIC = { x: 7, y: 6 };
const SLOW = { daysPerMove: 3 };

const read = async (client, path) => (await client.get(`${API}/${path}`)).body;
const create = (client, wish) => client.post(`${API}/games`, { fieldSize: CLASSIC, ...wish });
const resumables = async (client) => (await client.get('/api/resume')).body;
const codesFor = async (client) =>
  (await read(client, 'waiting')).challenges.map(({ gameCode }) => gameCode);

test.each([
  [{ ...SLOW, timeControl: { initialSeconds: 60, incrementSeconds: 0 } }, '400 two_time_limits'],
  [{ ...SLOW, rated: true }, '400 cannot_be_rated'],
  [{ daysPerMove: 15 }, '400 invalid_input'],
  [{ friendId: crypto.randomUUID() }, '403 not_friends'],
  [{ friendId: crypto.randomUUID(), open: true }, '400 open_to_one'],
])('%j is refused', async (wish, outcome) => {
  expect((await create(await guest(), wish)).outcome).toBe(outcome);
});

describe('days per move', () => {
  test('only the player to move is called, and loses when the days are over', async () => {
    skipTime(0);
    const { ada, bo, id, drop, act, read: look } = await running([3, 3], CLASSIC, SLOW);
    const href = `/connect-four/games/${id}`;
    expect(await resumables(ada)).toEqual([{ game: 'connect-four', href, isYourTurn: true }]);
    expect(await resumables(bo)).toEqual([]);
    expect((await act(bo, 'claim-absence')).outcome).toBe('409 has_days_per_move');

    skipTime(3 * DAY - 1);
    expect((await drop(ada, 3, 2)).body.moveDeadline).toBe(Date.now() + 3 * DAY);
    expect((await read(bo, 'waiting')).games).toMatchObject([{ id, isYourTurn: true, you: 2 }]);
    skipTime(3 * DAY);
    expect(await resumables(bo)).toEqual([]);
    skipTime(5 * DAY);
    expect((await read(ada, 'waiting')).games).toEqual([]);
    expect((await look(bo)).ended).toMatchObject({ method: 'Timeout', player: { name: 'Ada' } });
  });

  test('an outage matters only near the deadline, and then leaves half a day', async () => {
    skipTime(0);
    const { ada, game, read: look } = await running([3, 3], CLASSIC, SLOW);
    skipTime(DAY);
    await restartAfter(HOUR);
    expect((await look(ada)).moveDeadline).toBe(game.moveDeadline);
    skipTime(2 * DAY + HOUR);
    await restartAfter(2 * HOUR);
    expect(await look(ada)).toMatchObject({
      interrupted: false,
      moveDeadline: Date.now() + 12 * HOUR,
    });
  });
});

describe('open challenges', () => {
  test('wait for a week, in the list of all but the blocked, until somebody accepts', async () => {
    skipTime(0);
    const { ada, code } = await lobby(CLASSIC, { ...SLOW, open: true });
    const [unlisted, bo, cy] = [
      await lobby(CLASSIC, { public: true }),
      await guest(),
      await guest(),
    ];
    await ada.post(`/api/friends/${cy.player.id}/block`);
    expect(await codesFor(bo)).not.toContain(unlisted.code);
    skipTime(7 * DAY - MINUTE);
    expect((await read(bo, 'waiting')).challenges).toMatchObject([
      { kind: 'open', gameCode: code, hostName: 'Ada', public: true, daysPerMove: 3 },
    ]);
    expect(await codesFor(cy)).toEqual([]);
    expect((await read(ada, 'waiting')).challenges).toMatchObject([{ kind: 'own' }]);
    await join(bo, code);
    expect(await codesFor(await guest())).toEqual([]);
    expect(await resumables(ada)).toMatchObject([{ isYourTurn: true }]);
  });

  test('one host has three places in the list', async () => {
    const ada = await guest();
    await times(5, () => create(ada, { open: true }));
    expect(await codesFor(await guest())).toHaveLength(3);
  });
});

describe('between friends', () => {
  async function challenge() {
    const [ada, bo] = await times(2, () => guest());
    await befriend(ada, bo);
    const { body } = await create(ada, { ...SLOW, friendId: bo.player.id });
    return { ada, bo, code: body.gameCode, ...tableFor(body.gameId) };
  }

  test('a challenge keeps the seat, and calls the friend', async () => {
    const { ada, bo, code, id, act } = await challenge();
    const cy = await guest();
    expect((await cy.get(`${API}/invitations/${code}`)).outcome).toBe('404 unknown_code');
    expect((await join(cy, code)).outcome).toBe('409 game_full');
    expect(await resumables(bo)).toMatchObject([{ isYourTurn: true }]);
    expect(await read(bo, `invitations/${code}`)).toMatchObject({ gameId: null, challengeId: id });
    expect((await join(bo, code)).body).toMatchObject({
      state: 'Running',
      you: 2,
      players: [{}, { name: 'Bo' }],
    });
    expect((await act(ada, 'close-lobby')).outcome).toBe('409 game_started');
  });

  test('it can be declined, and a block ends it', async () => {
    const declined = await challenge();
    expect((await declined.act(declined.bo, 'close-lobby')).body.state).toBe('Ended');
    expect(await codesFor(declined.ada)).not.toContain(declined.code);

    const { ada, bo, code } = await challenge();
    await ada.post(`/api/friends/${bo.player.id}/block`);
    expect((await join(bo, code)).outcome).toBe('404 unknown_code');
    expect(await codesFor(bo)).not.toContain(code);
    expect(await resumables(bo)).toEqual([]);
  });

  test('the score counts the games with a result, from either seat', async () => {
    const [ada, bo, cy] = await times(3, () => guest());
    await Promise.all([befriend(ada, bo), befriend(ada, cy)]);
    await (await between(ada, bo)).act(bo, 'resign');
    await (await between(bo, ada)).act(bo, 'resign');
    await (await between(bo, ada)).act(ada, 'resign');
    await (await between(ada, bo)).act(bo, 'call-off');
    const drawn = await between(ada, bo);
    await drawn.act(ada, 'offer-draw');
    await drawn.act(bo, 'offer-draw');
    expect(await read(ada, 'friends')).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: bo.player.id, won: 2, drawn: 1, lost: 1 }),
        expect.objectContaining({ id: cy.player.id, won: 0, drawn: 0, lost: 0 }),
      ]),
    );
    expect(await read(bo, 'friends')).toMatchObject([{ won: 1, drawn: 1, lost: 2 }]);
  });
});
