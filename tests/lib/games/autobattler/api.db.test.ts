import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { db } from '@/db/client';
import { autobattlerGames } from '@/db/schema/autobattler';
import { playEvents } from '@/db/schema/platform';
import { autobattlerRoutes } from '@/lib/games/autobattler/contract';
import { kv } from '@/lib/platform/kv';
import { guest, outcomesOf, serveSite, skipTime, times } from '../../../support/site';

serveSite();

const GAMES = '/api/autobattler/games';

async function start(body = {}) {
  const client = await guest();
  const { body: state } = await client.post(GAMES, body);
  const path = `${GAMES}/${state.game_id}`;
  const act = (action, headers = {}) => client.post(`${path}/action`, action, headers);
  return { client, state, path, act, row: eq(autobattlerGames.id, state.game_id) };
}

test('a game opens in planning, with a full shop and seven opponents', async () => {
  const { state } = await start({ difficulty: 'hard' });
  expect(state).toMatchObject({
    game_id: expect.stringMatching(/^[0-9a-f]{8}$/),
    difficulty: 'hard',
    round: 1,
    phase: 'planning',
    hp: 100,
    gold: 2,
    level: 1,
    xp: 0,
    xp_needed: 2,
    xp_cost: 4,
    reroll_cost: 2,
    streak: 0,
    shop: Array(5).fill({ cost: 1, upgrade: null }),
    shop_locked: false,
    shop_odds: [100, 0, 0, 0, 0],
    bench: Array(9).fill(null),
    board: [],
    opponents: Array(7).fill({ hp: 100, placement: null, board: [{ stars: 1 }] }),
    placement: null,
    deadline: null,
    ready: false,
  });
});

test('the data lists all content, in the caller’s language', async () => {
  const client = await guest();
  const { body } = await client.get('/api/autobattler/data', { 'accept-language': 'de' });
  expect(
    Object.values(autobattlerRoutes.data.answer.parse(body)).map(({ length }) => length),
  ).toEqual([56, 16, 44, 40]);
  expect(body.items[0]).toMatchObject({ name: 'Schwert', text: '+15 % Angriffsschaden.' });
});

test('a game is read by its owner alone, and any other id is 404', async () => {
  const { client, state, path } = await start();
  expect(await client.get(path)).toMatchObject({ status: 200, body: state });
  const stranger = await guest();
  for (const reply of [
    await client.get(`${GAMES}/00000000`),
    await client.get(`${GAMES}/no-such-game`),
    await client.post(`${GAMES}/00000000/action`, { action: 'next' }),
    await stranger.get(path),
    await stranger.post(`${path}/autoplay`),
  ]) {
    expect(reply).toMatchObject({ status: 404, body: { error: { message: expect.any(String) } } });
  }
});

test('buying, placing, fighting, equipping and selling each answer with the state', async () => {
  const { state, act } = await start();
  const { body: bought } = await act({ action: 'buy', slot: 0 });
  expect(bought).toMatchObject({ version: 2, gold: 1, shop: state.shop.with(0, null) });
  const { unit_id, kind } = bought.bench[0];
  expect(kind).toBe(state.shop[0].kind);

  expect((await act({ action: 'move', unit_id, to: { x: 6, y: 3 } })).body.board).toMatchObject([
    { unit_id, x: 6, y: 3 },
  ]);
  const { body: fought } = await act({ action: 'next' });
  expect(fought).toMatchObject({ round: 2, last_fight: { round: 1 } });
  expect((await act({ action: 'equip', unit_id, item: 0 })).body).toMatchObject({
    items: [],
    board: [{ items: fought.items }],
  });
  expect((await act({ action: 'sell', unit_id })).body).toMatchObject({
    items: fought.items,
    board: [],
    gold: fought.gold + 1,
  });
});

test('the shop hints at a second and a third star', async () => {
  const { client, path, row } = await start();
  const [{ state }] = await db().select().from(autobattlerGames).where(row);
  const units = [
    ['pip', 1],
    ['pip', 1],
    ['kniff', 1],
    ['kniff', 1],
    ['kniff', 2],
    ['kniff', 2],
    ['fips', 1],
  ];
  Object.assign(state.game.seats[0], {
    shop: ['pip', 'kniff', 'fips', null, null],
    units: units.map(([kind, stars], id) => ({ id, kind, stars, items: [], spot: 28 + id })),
  });
  await db().update(autobattlerGames).set({ state }).where(row);
  expect((await client.get(path)).body.shop.map((offer) => offer?.upgrade)).toEqual([
    2,
    3,
    null,
    undefined,
    undefined,
  ]);
});

test.each([
  [{}, '400 invalid_input'],
  [{ action: 'dance' }, '400 invalid_input'],
  [{ action: 'buy' }, '400 missing_parameter'],
  [{ action: 'buy', slot: 5 }, '400 invalid_input'],
  [{ action: 'move', unit_id: 1 }, '400 missing_parameter'],
  [{ action: 'move', unit_id: 1, to: { x: 0, y: 4 } }, '400 invalid_input'],
  [{ action: 'sell', unit_id: 99 }, '400 unknown_unit'],
  [{ action: 'buy_xp' }, '400 not_enough_gold'],
  [{ action: 'pick_augment', index: 0 }, '400 not_on_offer'],
  [{ action: 'lock', version: 7 }, '409 stale_version'],
])('%j is %s, and changes nothing', async (action, outcome) => {
  const { client, state, path, act } = await start();
  expect(await act(action)).toMatchObject({
    outcome,
    body: { error: { message: expect.stringMatching(/\w/) } },
  });
  expect((await client.get(path)).body).toEqual(state);
});

describe('races and repeats', () => {
  test('simultaneous requests cannot spend the same gold twice', async () => {
    const { client, path, act } = await start();
    const replies = await times(5, (slot) => act({ action: 'buy', slot }));
    expect(outcomesOf(replies)).toEqual(['200', '200', ...Array(3).fill('400 not_enough_gold')]);
    const { body } = await client.get(path);
    expect([body.gold, body.bench.filter(Boolean).length]).toEqual([0, 2]);
  });

  test('a repeated request takes effect once', async () => {
    const { client, path, act } = await start();
    const replies = await times(3, () =>
      act({ action: 'next', version: 1 }, { 'idempotency-key': 'a' }),
    );
    expect(outcomesOf(replies)).toEqual(['200', '200', '200']);
    expect((await client.get(path)).body.round).toBe(2);

    const created = await times(3, () => client.post(GAMES, {}, { 'idempotency-key': 'b' }));
    expect(new Set(created.map(({ body }) => body.game_id)).size).toBe(1);
  });

  test('a taken id is drawn again', async () => {
    const { client, state } = await start();
    const draw = vi.spyOn(crypto, 'randomUUID');
    // The first is the request's own id.
    draw
      .mockReturnValueOnce('request')
      .mockReturnValueOnce(state.game_id)
      .mockReturnValueOnce('0123abcd');
    expect((await client.post(GAMES)).body.game_id).toBe('0123abcd');
  });
});

test('autoplay plays some rounds or the rest, and no answer holds a secret', async () => {
  const { client, state, path, act, row } = await start();
  const resumable = async () => (await client.get('/api/resume')).body.map(({ href }) => href);
  const { body: partly } = await client.post(`${path}/autoplay`, { rounds: 3 });
  expect(partly).toMatchObject({
    round: 4,
    phase: 'augment',
    augment_offer: { length: 3 },
    log: { length: 8 },
  });
  expect(await resumable()).toEqual([`/autobattler/games/${state.game_id}`]);

  const [{ state: stored }] = await db().select().from(autobattlerGames).where(row);
  const { body: ended } = await client.post(`${path}/autoplay`);
  for (const answer of [state, partly, ended]) {
    expect(autobattlerRoutes.read.answer.parse(answer)).toEqual(answer);
    const words = JSON.stringify(answer).split(/[^\w-]+/);
    const secrets = ['pool', ...stored.game.key.split(',')];
    expect(words.filter((word) => secrets.includes(word))).toEqual([]);
  }

  expect([ended, ...ended.opponents].map(({ placement }) => placement).sort()).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8,
  ]);
  expect(
    outcomesOf([await act({ action: 'next' }), await client.post(`${path}/autoplay`)]),
  ).toEqual(Array(2).fill('400 game_finished'));
  expect(await resumable()).toEqual([]);
  expect((await client.get(GAMES)).body.games).toMatchObject([
    { placement: ended.placement, board: ended.final_board },
  ]);
  const events = await db()
    .select()
    .from(playEvents)
    .where(eq(playEvents.playerId, client.player.id));
  expect(events.map(({ kind }) => kind).sort()).toEqual(['finished', 'started']);
});

test('a game with one autoplayed round counts for no figure and no achievement', async () => {
  const { client, state, path, act } = await start();
  const progress = async () =>
    (await client.get('/api/profile')).body.games.find(({ game }) => game === 'autobattler');
  const { figures } = await progress();
  await client.post(`${path}/autoplay`, { rounds: 1 });
  let last = state;
  while (last.phase !== 'finished') {
    last = (await act({ action: 'next' })).body;
  }

  expect([state.autoplayed, last.autoplayed]).toEqual([false, true]);
  expect((await client.get(GAMES)).body.games).toMatchObject([{ autoplayed: true }]);
  const after = await progress();
  expect(after.figures).toEqual(figures);
  expect(after.achievements.filter(({ earnedAt }) => earnedAt)).toEqual([]);
});

test('past games come in pages, also when they began in the same millisecond', async () => {
  const client = await guest();
  skipTime(0);
  const created = await times(12, () => client.post(GAMES));
  const { body: first } = await client.get(GAMES);
  const { body: second } = await client.get(`${GAMES}?cursor=${first.cursor}`);
  expect([first.games.length, second.cursor]).toEqual([10, null]);
  expect([...first.games, ...second.games].map(({ game_id }) => game_id).sort()).toEqual(
    created.map(({ body }) => body.game_id).sort(),
  );
});

test.each([{ format: 3 }, { game: { round: 'seven' } }])(
  'a game stored with %j is refused and kept',
  async (damage) => {
    const { act, row } = await start();
    const read = async () => (await db().select().from(autobattlerGames).where(row))[0].state;
    const state = { ...(await read()), ...damage };
    await db().update(autobattlerGames).set({ state }).where(row);
    expect((await act({ action: 'next' })).outcome).toBe('409 unreadable_game');
    expect(await read()).toEqual(state);
  },
);

test('autoplay is limited by the rounds asked for, and a refusal plays none', async () => {
  skipTime(0);
  const { client, path } = await start();
  // Leaves the allowance at 40 rounds, without the seconds that playing the others would take.
  await kv().add(`rate:autoplay-player:${client.player.id}`, 1960, 60);
  expect((await client.post(`${path}/autoplay`, { rounds: 2 })).body.round).toBe(3);

  const refused = await client.post(`${path}/autoplay`);
  expect([refused.outcome, refused.headers.get('retry-after')]).toEqual(['429 too_fast', '60']);
  expect((await client.get(path)).body.round).toBe(3);
  skipTime(60_000);
  expect((await client.post(`${path}/autoplay`)).body.phase).toBe('finished');
});
