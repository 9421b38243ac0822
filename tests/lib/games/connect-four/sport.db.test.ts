import { describe, expect, test, vi } from 'vitest';
import { db } from '@/db/client';
import { ratings } from '@/db/schema/connect-four';
import { stances } from '@/db/schema/friends';
import { DAY, MINUTE, SECOND } from '@/lib/platform/time';
import {
  account,
  admin,
  guest,
  outcomesOf,
  restartAfter,
  serveSite,
  skipTime,
  times,
} from '../../../support/site';
import { progressIn, save, saved, signIn } from '../../platform/playing';
import { FIRST_WINS } from './boards';
import { API, between, join, lobby, running, tableFor, tuneIn } from './table';

const site = serveSite();

const CLASSIC = { x: 7, y: 6 };
const TIMED = { timeControl: { initialSeconds: 60, incrementSeconds: 2 } };
const RATED = { ...TIMED, rated: true };

const read = async (client, path) => (await client.get(`${API}/${path}`)).body;
const standing = (client) => read(client, 'standing');
const seek = async (client, pool = 'blitz') => (await client.post(`${API}/seek`, { pool })).body;

/** The clock stands still from here on, and earlier tests' searches and games are long over. */
let laterBy = 0;
function startAfresh() {
  laterBy += 20 * MINUTE;
  skipTime(laterBy);
}

function setRating(client, rating, establishedUntil = Date.now() + DAY) {
  const skill = { rating, deviation: 60, volatility: 0.06, games: 30, ratedAt: Date.now() };
  return db()
    .insert(ratings)
    .values({
      playerId: client.player.id,
      ...skill,
      establishedUntil,
      opponents: 5,
      isAccount: true,
    });
}

describe('clocks', () => {
  test('start after two discs, add the increment, and end the game at the deadline', async () => {
    skipTime(0);
    const { ada, bo, drop, read, id } = await running([3], CLASSIC, TIMED);
    skipTime(5 * MINUTE);
    expect((await drop(bo, 3, 1)).body.timeLeft).toEqual([60_000, 60_000]);
    skipTime(10 * SECOND);
    const { body: game } = await drop(ada, 3, 2);
    expect(game).toMatchObject({ timeLeft: [52_000, 60_000], moveDeadline: Date.now() + 60_000 });

    const watcher = await guest();
    const { names } = await tuneIn(site, ada, id);
    skipTime(60 * SECOND - 1);
    expect((await read(watcher)).state).toBe('Running');
    skipTime(1);
    expect(await read(watcher)).toMatchObject({
      ended: { method: 'Timeout', player: { name: 'Ada' }, replayGameCode: expect.any(String) },
      timeLeft: [52_000, 0],
      moveDeadline: null,
      ratings: null,
    });
    await vi.waitFor(() => expect(names()).toEqual(['GameEnded']), 30_000);
  });

  test('a move after the deadline is refused, and loses', async () => {
    const { ada, bo, drop, read } = await running([0, 1, 0, 1, 0, 1], CLASSIC, TIMED);
    skipTime(2 * MINUTE);
    expect((await drop(ada, 0, 6)).outcome).toBe('409 not_running');
    expect(await read(bo)).toMatchObject({ ply: 6, ended: { player: { name: 'Bo' } } });
  });

  test('a restart of the server gives the turn its time back', async () => {
    const { ada, read } = await running([3, 3], CLASSIC, TIMED);
    skipTime(5 * MINUTE);
    await restartAfter(5 * MINUTE);
    expect(await read(ada)).toMatchObject({ state: 'Running', moveDeadline: Date.now() + 60_000 });
  });
});

describe('resigning and draws', () => {
  test('resigning is safe to repeat, and the rematch keeps the terms', async () => {
    const { ada, bo, act } = await running([3], CLASSIC, RATED);
    expect((await act(await guest(), 'resign')).outcome).toBe('403 not_seated');
    const { ended } = (await act(bo, 'resign')).body;
    expect(ended).toMatchObject({ method: 'Resigned', player: { name: 'Ada' } });
    expect((await act(bo, 'resign')).outcome).toBe('200');
    expect((await act(ada, 'resign')).outcome).toBe('409 not_running');

    await join(ada, ended.replayGameCode, 'Ada');
    expect((await join(bo, ended.replayGameCode)).body).toMatchObject({
      ...RATED,
      timeLeft: [60_000, 60_000],
      ratings: [
        { rating: 1338, change: null },
        { rating: 1662, change: null },
      ],
    });
  });

  test('an offer stands until it is declined, played past or accepted', async () => {
    const { ada, bo, act, drop } = await running([], CLASSIC, RATED);
    await act(ada, 'offer-draw');
    expect((await act(ada, 'offer-draw')).body).toMatchObject({ state: 'Running', drawOfferBy: 1 });
    expect((await act(ada, 'decline-draw')).body.drawOfferBy).toBe(1);
    expect((await act(bo, 'decline-draw')).body.drawOfferBy).toBeNull();
    expect((await act(ada, 'offer-draw')).outcome).toBe('409 draw_offered_already');

    await drop(ada, 3, 0);
    await act(ada, 'offer-draw');
    expect((await drop(bo, 3, 1)).body.drawOfferBy).toBeNull();
    await act(ada, 'offer-draw');
    expect((await drop(ada, 3, 2)).body.drawOfferBy).toBe(1);
    expect((await act(bo, 'offer-draw')).body).toMatchObject({
      ended: { method: 'Draw', player: null },
      ratings: [{ change: null }, { change: null }],
    });
  });
});

describe('ratings', () => {
  test.each([{ rated: true }, { ...RATED, fieldSize: { x: 8, y: 6 } }])(
    '%j cannot be rated',
    async (terms) => {
      const wish = { playerName: 'Ada', fieldSize: CLASSIC, ...terms };
      expect((await (await guest()).post(`${API}/games`, wish)).outcome).toBe(
        '400 cannot_be_rated',
      );
    },
  );

  test('move once, however many requests race to end the game', async () => {
    const { ada, bo, read, act, id } = await running([3, 3], CLASSIC, RATED);
    expect((await standing(ada)).ratedGameId).toBe(id);
    skipTime(2 * MINUTE);
    expect((await standing(ada)).ratedGameId).toBeNull();
    await Promise.all([times(4, () => read(bo)), act(bo, 'resign'), act(ada, 'leave')]);

    expect((await read(ada)).ratings).toEqual([
      { rating: 1500, isProvisional: true, change: -162 },
      { rating: 1500, isProvisional: true, change: 162 },
    ]);
    expect(await standing(ada)).toMatchObject({ rating: 1338, deviation: 290, games: 1 });
    expect(await standing(bo)).toMatchObject({ rating: 1662, games: 1 });
  });

  test('games that end together each count, one on top of the other', async () => {
    const [ada, bo] = await times(2, () => guest());
    const tables = await times(3, (index) =>
      index ? between(ada, bo, RATED) : between(bo, ada, RATED),
    );
    const replies = await Promise.all(tables.map(({ act }) => act(bo, 'resign')));
    const gains = replies.map(({ body }) => body.ratings[2 - body.you].change);
    expect(new Set(gains).size).toBe(3);
    expect(await standing(ada)).toMatchObject({
      games: 3,
      rating: gains.reduce((a, b) => a + b, 1500),
    });
  });

  test('a casual game moves none', async () => {
    const { ada, game } = await running(FIRST_WINS, CLASSIC, TIMED);
    expect(game.ratings).toBeNull();
    expect(await standing(ada)).toMatchObject({ rating: 1500, games: 0 });
  });

  test('the leaderboard leaves out provisional ones', async () => {
    const [best, second, rusty] = await times(3, () => guest());
    await Promise.all([
      setRating(best, 2900.4),
      setRating(second, 2800),
      setRating(rusty, 3000, 1),
    ]);
    const { ada } = await running(FIRST_WINS, CLASSIC, RATED);

    const { entries, me } = await read(second, 'leaderboard');
    expect(entries).toEqual([
      {
        rank: 1,
        playerId: best.player.id,
        name: best.player.name,
        rating: 2900,
        games: 30,
        isMe: false,
      },
      expect.objectContaining({ rank: 2, rating: 2800 }),
    ]);
    expect(me.rank).toBe(2);
    expect((await read(ada, 'leaderboard')).me).toMatchObject({ rank: null, isProvisional: true });
    expect((await read(second, 'leaderboard?friends=true')).entries).toMatchObject([
      { rank: 1, rating: 2800 },
    ]);
  });
});

describe('quick pairing', () => {
  test('pairs two in a pool, tells the one who waited, and keeps both at that game', async () => {
    startAfresh();
    const [ada, bo, cy] = await times(3, () => guest());
    const waiting = (await seek(ada)).seek;
    expect((await cy.get(`/api/realtime/token?game=connect-four&id=${waiting.id}`)).status).toBe(
      404,
    );
    const { events } = await tuneIn(site, ada, waiting.id);
    expect((await seek(cy, 'rapid')).gameId).toBeNull();

    const { gameId } = await seek(bo);
    await vi.waitFor(
      () => expect(events).toMatchObject([{ name: 'Paired', data: { gameId } }]),
      30_000,
    );
    expect((await ada.post(`${API}/seek/cancel`)).body.gameId).toBe(gameId);
    expect((await seek(ada, 'rapid')).gameId).toBe(gameId);
    expect(await tableFor(gameId).read(ada)).toMatchObject({
      state: 'Running',
      rated: true,
      public: true,
      timeLeft: [120_000, 120_000],
    });
  });

  test('nobody is paired with themselves, a cancelled search or a lapsed one', async () => {
    startAfresh();
    const [ada, bo, cy] = await times(3, () => guest());
    const own = await times(4, () => seek(ada));
    expect(new Set(own.map(({ seek }) => seek.id)).size).toBe(1);
    await ada.post(`${API}/seek/cancel`);
    expect((await seek(bo)).gameId).toBeNull();
    skipTime(25 * SECOND);
    expect((await seek(cy)).gameId).toBeNull();
  });

  test.each([2, 7])('%i who arrive at the same moment get one game a pair', async (count) => {
    startAfresh();
    const players = await times(count, () => guest());
    await Promise.all(players.map((player) => seek(player)));
    const answers = await Promise.all(players.map((player) => player.post(`${API}/seek/cancel`)));
    const ids = answers.flatMap(({ body }) => body.gameId ?? []);
    const live = (await read(players[0], 'live')).games.map(({ id }) => id);
    expect(live).toHaveLength(Math.floor(count / 2));
    expect(ids.sort()).toEqual([...live, ...live].sort());
  });

  test('a distant rating is taken only after a wait', async () => {
    startAfresh();
    const [strong, newcomer] = await times(2, () => guest());
    await setRating(strong, 2000);
    await seek(strong);
    expect((await seek(newcomer)).gameId).toBeNull();
    skipTime(20 * SECOND);
    const { gameId } = await seek(strong);
    const { ratings, you } = await tableFor(gameId).read(strong);
    expect(ratings[you - 1]).toEqual({ rating: 2000, isProvisional: false, change: null });
  });

  test('a game whose first disc never comes is called off, unrated', async () => {
    startAfresh();
    const [ada, bo] = await times(2, () => guest());
    await seek(ada);
    const { gameId } = await seek(bo);
    skipTime(30 * SECOND);
    expect((await seek(bo)).seek).not.toBeNull();
    expect((await tableFor(gameId).read(ada)).ended).toEqual({
      method: 'Timeout',
      player: null,
      replayGameCode: null,
    });
    expect((await standing(ada)).games).toBe(0);
    expect((await progressIn(ada, 'connect-four')).earned).toEqual([]);
  });

  test('so is a rematch that the one who offered it never opens', async () => {
    startAfresh();
    const [ada, bo] = await times(2, () => guest());
    await seek(ada);
    const { gameId } = await seek(bo);
    const { ended } = (await ada.post(`${API}/games/${gameId}/resign`)).body;
    await join(ada, ended.replayGameCode);
    const rematch = (await join(bo, ended.replayGameCode)).body;
    skipTime(30 * SECOND);
    expect((await tableFor(rematch.id).read(bo)).ended).toMatchObject({ player: null });
    expect((await standing(bo)).games).toBe(1);
  });
});

test.each([
  [[3], 0],
  [[3, 3], 1],
])('leaving a rated game after the discs %j counts as %i rated games', async (moves, count) => {
  const { ada, bo, id } = await running(moves, CLASSIC, RATED);
  await ada.post(`${API}/games/${id}/leave`);
  expect([(await standing(ada)).games, (await standing(bo)).games]).toEqual([count, count]);
});

test('the live list holds public games that are being played, and no others', async () => {
  startAfresh();
  const listed = await running([3], CLASSIC, { public: true });
  await Promise.all([
    running([3]),
    lobby(CLASSIC, { public: true }),
    running([3, 3], CLASSIC, { ...TIMED, public: true }),
  ]);
  skipTime(2 * MINUTE);
  expect((await read(await guest(), 'live')).games).toMatchObject([{ id: listed.id, moves: [3] }]);
  await listed.act(listed.bo, 'resign');
  expect((await read(listed.bo, 'live')).games).toEqual([]);
});

describe('chat', () => {
  const say = (client, id, text, headers = {}) =>
    client.post(`${API}/games/${id}/chat`, { text }, headers);
  const chatOf = (client, id) => read(client, `games/${id}/chat`);
  const textsOf = async (client, id) => (await chatOf(client, id)).messages.map(({ text }) => text);

  test('keeps text as it is, once, and tells the channel without it', async () => {
    const { ada, bo, id } = await running();
    const { events } = await tuneIn(site, bo, id);
    const text = `<b>'); drop table games; -- 👍`;
    await times(2, () => say(ada, id, ` ${text}\u0000\r\n`, { 'idempotency-key': 'once' }));
    expect((await chatOf(bo, id)).messages).toMatchObject([
      { name: 'Ada', playerTag: 1, isMine: false, text },
    ]);
    await vi.waitFor(() => expect(events[0]?.data).toEqual({ playerTag: 1 }), 30_000);
  });

  test('refuses an empty or long message, a lobby, and a flood', async () => {
    skipTime(0);
    const { ada, bo, id } = await running();
    expect((await say(bo, id, ' \n')).outcome).toBe('400 invalid_message');
    expect((await say(bo, id, 'x'.repeat(201))).outcome).toBe('400 invalid_message');
    expect((await say(bo, (await lobby()).id, 'Hello')).outcome).toBe('409 not_running');
    expect(outcomesOf(await times(9, () => say(ada, id, 'Hi')))).toEqual([
      ...Array(8).fill('200'),
      '429 too_fast',
    ]);
  });

  test('the players hear from watchers only after the game', async () => {
    const { ada, id, act } = await running();
    const watcher = await guest();
    await say(watcher, id, 'Play column 4!');
    expect(await textsOf(ada, id)).toEqual([]);
    expect(await textsOf(await guest(), id)).toEqual(['Play column 4!']);
    await act(ada, 'resign');
    expect((await chatOf(ada, id)).messages).toMatchObject([
      { name: watcher.player.name, playerTag: null },
    ]);
  });

  test('a report brings the server’s copy of the message to the dashboard, once', async () => {
    const { ada, bo, id } = await running();
    await say(bo, id, '=Rude <words>');
    const [message] = (await chatOf(ada, id)).messages;
    const report = (gameId) => ada.post(`${API}/games/${gameId}/chat/${message.id}/report`);
    expect((await report((await running()).id)).status).toBe(404);
    expect(outcomesOf([await report(id), await report(id)])).toEqual(['200', '200']);
    const { body } = await (await admin()).get('/api/admin/reports');
    expect(body.items).toMatchObject([
      { quote: '=Rude <words>', path: `/connect-four/games/${id}` },
    ]);
  });

  test('a muted player is hidden from the muter alone, in every game, until unmuted', async () => {
    const { ada, bo, id } = await running();
    await say(bo, id, 'Boo');
    const [message] = (await chatOf(ada, id)).messages;
    const mute = (client, muted) =>
      client.post(`${API}/games/${id}/chat/${message.id}/mute`, { muted });
    expect((await mute(bo, true)).outcome).toBe('400 own_message');
    await mute(ada, true);
    expect(await chatOf(ada, id)).toEqual({
      messages: [],
      muted: [{ name: 'Bo', messageId: message.id }],
    });
    expect(await textsOf(bo, id)).toEqual(['Boo']);

    const next = await between(ada, bo, {});
    await say(bo, next.id, 'Boo again');
    expect(await textsOf(ada, next.id)).toEqual([]);
    await mute(ada, false);
    expect(await textsOf(ada, next.id)).toEqual(['Boo again']);
  });
});

test('the archive pages through one’s games, and shows others only the public ones', async () => {
  skipTime(0);
  const { ada, bo, id: first } = await running(FIRST_WINS);
  const [drawn, lost, open] = [
    await between(ada, bo, { public: true }),
    await between(bo, ada, { ...RATED, public: true }),
    await between(ada, bo, { public: true }),
  ];
  await drawn.act(ada, 'offer-draw');
  await drawn.act(bo, 'offer-draw');
  await lost.act(ada, 'resign');

  const page = await read(ada, 'players/me/games?limit=2');
  const rest = await read(ada, `players/me/games?limit=2&cursor=${page.nextCursor}`);
  expect(rest.nextCursor).toBeNull();
  const games = [...page.games, ...rest.games];
  expect(games.map(({ id, outcome }) => [id, outcome]).sort()).toEqual(
    [
      [first, 'won'],
      [drawn.id, 'drawn'],
      [lost.id, 'lost'],
    ].sort(),
  );
  expect(await read(ada, 'players/me/stats')).toMatchObject({
    total: { won: 1, drawn: 1, lost: 1 },
    movingSecond: { won: 0, drawn: 0, lost: 1 },
    averageDiscs: 2,
    ratingHistory: [1338],
  });

  const seen = await read(bo, `players/${ada.player.id}/games`);
  expect(seen.games.map(({ id }) => id).sort()).toEqual([drawn.id, lost.id].sort());
  expect((await read(bo, `players/${ada.player.id}/stats`)).total).toEqual({
    won: 0,
    drawn: 1,
    lost: 1,
  });
  expect((await bo.get(`${API}/players/${open.id}/games`)).status).toBe(404);
  for (const query of ['cursor=1', 'limit=101', `cursor=99999999999999_${first}x`]) {
    expect((await bo.get(`${API}/players/me/games?${query}`)).outcome).toBe('400 invalid_input');
  }
});

describe('accounts', () => {
  const envelope = (state) => ({ format: 1, savedAt: 1, writer: 'test', state });

  test('a rated game, a beaten bot and solved puzzles reach the profile', async () => {
    const { ada, bo } = await running(FIRST_WINS, CLASSIC, RATED);
    const series = { size: CLASSIC, names: ['', ''], bot: 'club', seed: 1, round: 0, moves: [] };
    await save(bo, 'connect-four/local', envelope({ ...series, wins: [1, 0] }));
    await save(ada, 'connect-four/local', envelope({ ...series, wins: [0, 1] }));
    await save(bo, 'connect-four/puzzles', envelope({ solved: [1, 2, 2, 999] }));

    const [winner, loser] = [
      await progressIn(ada, 'connect-four'),
      await progressIn(bo, 'connect-four'),
    ];
    expect(winner).toMatchObject({
      rating: 1662,
      wins: 1,
      earned: ['firstGame', 'firstWin', 'firstRated'],
    });
    expect(loser).toMatchObject({
      botLevel: 4,
      puzzles: 2,
      earned: ['firstGame', 'firstRated', 'clubBot'],
    });
  });

  test('a guest who signs in as their own opponent keeps one rating, their words and all puzzles', async () => {
    startAfresh();
    const [owner, visitor] = [await account('Both Sides'), await guest()];
    await (await between(owner, visitor, RATED)).act(visitor, 'resign');
    const { id, act } = await between(owner, visitor, RATED);
    await visitor.post(`${API}/games/${id}/chat`, { text: 'Me again' });
    const [message] = (await read(owner, `games/${id}/chat`)).messages;
    await owner.post(`${API}/games/${id}/chat/${message.id}/mute`, { muted: true });
    await Promise.all([seek(owner, 'bullet'), seek(visitor, 'rapid')]);
    await save(owner, 'connect-four/puzzles', envelope({ solved: [1, 2] }));
    await save(visitor, 'connect-four/puzzles', envelope({ solved: [2, 3] }));

    expect((await signIn(visitor, 'Both Sides')).status).toBe(200);
    expect((await act(owner, 'resign')).body.ratings).toMatchObject([
      { change: null },
      { change: null },
    ]);
    expect(await standing(owner)).toMatchObject({ rating: 1662, games: 1 });
    expect((await read(owner, `games/${id}/chat`)).messages).toMatchObject([{ isMine: true }]);
    expect((await saved(owner, 'connect-four/puzzles')).state.solved).toEqual([1, 2, 3]);
  });

  test('an admin removes a rating, and a reset empties the archive too', async () => {
    const { ada, bo } = await running(FIRST_WINS, CLASSIC, RATED);
    const boss = await admin();
    const game = 'connect-four';
    const replies = [
      await boss.post(`/api/admin/players/${ada.player.id}/remove-score`, {
        game,
        score: 'rating',
      }),
      await boss.post(`/api/admin/players/${bo.player.id}/reset`, { game }),
    ];
    expect(outcomesOf(replies)).toEqual(['200', '200']);
    expect(await read(ada, 'players/me/stats')).toMatchObject({
      rating: { games: 0 },
      total: { won: 1 },
    });
    expect(await read(bo, 'players/me/stats')).toMatchObject({
      rating: { games: 0 },
      total: { lost: 0 },
    });
  });

  test('a deleted player’s words and name leave the game', async () => {
    const { ada, bo, id, read: readGame } = await running();
    await bo.post(`${API}/games/${id}/chat`, { text: 'Goodbye' });
    expect((await bo.post('/api/account/delete')).status).toBe(200);
    expect((await read(ada, `games/${id}/chat`)).messages).toEqual([]);
    expect((await readGame(ada)).players[1].name).toBe('?');
  });

  test('two who have blocked each other are not paired', async () => {
    startAfresh();
    const [ada, bo] = await times(2, () => guest());
    await db().insert(stances).values({
      fromId: ada.player.id,
      toId: bo.player.id,
      stance: 'blocks',
      createdAt: Date.now(),
    });
    await seek(ada);
    expect((await seek(bo)).gameId).toBeNull();
  });
});
