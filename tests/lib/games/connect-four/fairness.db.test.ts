import { describe, expect, test } from 'vitest';
import { MINUTE } from '@/lib/platform/time';
import { account, guest, serveSite, skipTime } from '../../../support/site';
import { sql } from '../../platform/playing';
import { API, join, lobby, running, tableFor, tuneIn } from './table';

const site = serveSite();

const CLASSIC = { x: 7, y: 6 };
const RATED = { rated: true, timeControl: { initialSeconds: 30, incrementSeconds: 1 } };

describe('calling off', () => {
  test.each([[[]], [[3]]])('after the discs %j leaves no result', async (moves) => {
    const { ada, bo, act } = await running(moves, CLASSIC, RATED);
    expect((await act(await guest(), 'call-off')).outcome).toBe('403 not_seated');
    for (const client of [bo, bo, ada]) {
      expect((await act(client, 'call-off')).body.ended).toMatchObject({ player: null });
      expect((await client.get(`${API}/players/me/stats`)).body).toMatchObject({
        total: { won: 0, drawn: 0, lost: 0 },
        rating: { games: 0 },
      });
    }
  });

  test('is refused once both have played, and undoes no result', async () => {
    const begun = await running([3, 3]);
    expect((await begun.act(begun.ada, 'call-off')).outcome).toBe('409 already_begun');
    const { ada, act } = await running();
    await act(ada, 'resign');
    expect((await act(ada, 'call-off')).outcome).toBe('409 not_running');
  });
});

describe('a rated game that timed out with both pages closed', () => {
  const stateOf = async (id) =>
    (await sql(`select state from connect_four.games where id = '${id}'`))[0].state;
  async function abandoned() {
    const table = await running([3, 3], CLASSIC, RATED);
    skipTime(MINUTE);
    return table;
  }

  test.each([
    [`${API}/players/me/games`, { games: [{ outcome: 'won', method: 'Timeout' }] }],
    [`${API}/players/me/stats`, { total: { won: 1 }, rating: { rating: 1662 } }],
    [`${API}/standing`, { rating: 1662, ratedGameId: null }],
    [`${API}/leaderboard`, { me: { rating: 1662 } }],
  ])('counts in %s', async (path, answer) => {
    const { bo } = await abandoned();
    expect((await bo.get(path)).body).toMatchObject(answer);
  });

  test('counts in the profile', async () => {
    const { games } = (await (await abandoned()).bo.get('/api/profile')).body;
    expect(games[0].figures).toContainEqual(expect.objectContaining({ name: 'wins', value: 1 }));
  });

  test("is settled by a stranger's look at the leaderboard, unlike one with time left", async () => {
    const [over, going] = [await abandoned(), await running([3, 3], CLASSIC, RATED)];
    await (await guest()).get(`${API}/leaderboard`);
    expect([await stateOf(over.id), await stateOf(going.id)]).toEqual(['Ended', 'Running']);
  });
});

describe("an account's name", () => {
  test.each([
    ['public', { public: true }, '409 name_taken'],
    ['rated', RATED, '409 name_taken'],
    ['private', {}, '200'],
  ])('on the seat of a guest in a %s game', async (kind, terms, outcome) => {
    const [owner, poser] = [await account(`Jörg ${kind}`), await guest()];
    const playerName = `JÖRG ${kind}`;
    const create = (client) =>
      client.post(`${API}/games`, { playerName, fieldSize: CLASSIC, ...terms });
    expect((await create(poser)).outcome).toBe(outcome);
    expect((await join(poser, (await lobby(CLASSIC, terms)).code, playerName)).outcome).toBe(
      outcome,
    );
    expect((await create(owner)).outcome).toBe('200');
  });

  test('is given up in quick pairing by a guest who had it first', async () => {
    const [early, rival] = [await guest(), await guest()];
    await early.post('/api/account/name', { name: 'Famous' });
    await account('Famous');
    await early.post(`${API}/seek`, { pool: 'blitz' });
    const { gameId } = (await rival.post(`${API}/seek`, { pool: 'blitz' })).body;
    const { players, you } = await tableFor(gameId).read(early);
    expect(players[you - 1].name).toMatch(/^Famous \d{4}$/);
  });

  async function hostedAs(playerName, terms) {
    const [host, rival] = [await guest(), await guest()];
    await host.post('/api/account/name', { name: playerName });
    const { body } = await host.post(`${API}/games`, { playerName, fieldSize: CLASSIC, ...terms });
    return { host, rival, code: body.gameCode, ...tableFor(body.gameId) };
  }

  test.each([
    ['Kim', RATED, /^Kim \d{4}$/],
    ['Kai', {}, /^Kai$/],
  ])(
    'taken while %s waits in a lobby is given up unless it is private',
    async (name, terms, seen) => {
      const { host, rival, code } = await hostedAs(name, terms);
      await account(name);
      const { state, players } = (await join(rival, code)).body;
      expect([state, players[0].name]).toEqual(['Running', expect.stringMatching(seen)]);
      expect((await host.post('/api/guest')).body.player.name).toBe(players[0].name);
    },
  );

  test.each([
    ['Lou', ['register', 'host', 'rival']],
    ['Max', ['host', 'register', 'rival']],
    ['Noa', ['rival', 'register', 'host']],
  ])('is given up by %s in a rematch, in the order %j', async (name, order) => {
    const { host, rival, code, act, read } = await hostedAs(name, { public: true });
    await join(rival, code);
    const { replayGameCode } = (await act(rival, 'resign')).body.ended;
    const steps = {
      register: () => account(name),
      host: () => join(host, replayGameCode, name),
      rival: () => join(rival, replayGameCode),
    };
    for (const step of order) {
      await steps[step]();
    }
    const { state, players } = await tableFor((await read(host)).rematch.gameId).read(host);
    expect([state, players[1].name]).toEqual(['Running', expect.stringMatching(/^\w{3} \d{4}$/)]);
    expect((await host.post('/api/guest')).body.player.name).toBe(players[1].name);
  });

  test('is not to be had with look-alike letters, except as the name of an account', async () => {
    await account('Opp');
    const create = async (client, playerName, terms = { public: true }) =>
      (await client.post(`${API}/games`, { playerName, fieldSize: CLASSIC, ...terms })).outcome;
    const poser = await guest();
    for (const name of ['\u041epp', '\u039fpp', 'o\u0440\u03c1']) {
      expect(await create(poser, name)).toBe('409 name_taken');
      expect(await create(poser, name, {})).toBe('200');
    }
    expect(await create(poser, 'Ольга')).toBe('200');
    await account('Bepa');
    // Only a stored account can have such a name.
    const vera = await account('Vera');
    await sql(`update players set name = 'Вера', username = 'вера' where id = '${vera.player.id}'`);
    expect(await create(vera, 'Вера')).toBe('200');
  });
});

describe.each([
  ['private', false],
  ['public', true],
])('a watcher of a %s game', (_, isPublic) => {
  test(`${isPublic ? 'reads' : 'does not read'} the players' chat`, async () => {
    const { ada, bo, id, act } = await running([], CLASSIC, { public: isPublic });
    const watcher = await guest();
    const chat = `${API}/games/${id}/chat`;
    const textsFor = async (client) =>
      (await client.get(chat)).body.messages.map(({ text }) => text);
    await ada.post(chat, { text: 'Between us' });
    await watcher.post(chat, { text: 'Hello' });
    await act(ada, 'resign');

    expect(await textsFor(bo)).toEqual(['Between us', 'Hello']);
    expect(await textsFor(watcher)).toEqual(isPublic ? ['Between us', 'Hello'] : ['Hello']);
    const [first] = (await bo.get(chat)).body.messages;
    expect((await watcher.post(`${chat}/${first.id}/report`)).status).toBe(isPublic ? 200 : 404);
  });

  test(`${isPublic ? 'learns' : 'does not learn'} of the game before a rematch`, async () => {
    const { ada, bo, id, act } = await running([], CLASSIC, { public: isPublic });
    const { replayGameCode } = (await act(ada, 'resign')).body.ended;
    const next = tableFor((await join(ada, replayGameCode)).body.id);
    const watcher = await guest();
    const { events } = await tuneIn(site, watcher, next.id);
    await join(bo, replayGameCode);
    await expect.poll(() => events.length).toBe(1);

    const told = isPublic ? id : null;
    expect([events[0].data.previousGameId, (await next.read(watcher)).previousGameId]).toEqual([
      told,
      told,
    ]);
    expect((await next.read(bo)).previousGameId).toBe(id);
  });
});
