import { describe, expect, test } from 'vitest';
import { commit } from '@/db/commit';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { UNIT_IDS } from '@/lib/games/autobattler/content/units';
import { autobattlerRoutes } from '@/lib/games/autobattler/contract';
import { autobattlerData } from '@/lib/games/autobattler/server/data';
import { fromTableRow, selectTablesById } from '@/lib/games/autobattler/server/table-store';
import { HOUR } from '@/lib/platform/time';
import { collect } from '../../../support/realtime';
import {
  admin,
  guest,
  outcomesOf,
  PASSWORD,
  restartAfter,
  serveSite,
  skipTime,
  times,
} from '../../../support/site';
import { gather } from '../../platform/parties/support';
import { signIn, sql } from '../../platform/playing';
import { expectSound } from './staging';

const site = serveSite();

const GAMES = '/api/autobattler/games';
const NEXT = { action: 'next' };
const PLACES = [1, 2, 3, 4, 5, 6, 7, 8];

/** A party in its first round. The clock stands still from here on. */
async function openParty(size, options = {}) {
  skipTime(0);
  const { members: clients, path: party, start } = await gather(size);
  await start('autobattler', options);
  const people = await times(size, async (index) => {
    const client = clients[index];
    const id = (await client.get(party)).body.round.matchId;
    return Object.assign(client, {
      id,
      read: async () => (await client.get(`${GAMES}/${id}`)).body,
      act: (action, headers) => client.post(`${GAMES}/${id}/action`, action, headers),
      autoplay: (body) => client.post(`${GAMES}/${id}/autoplay`, body),
    });
  });
  return { people, party, id: people[0].id };
}

const all = (people, work) => Promise.all(people.map(work));
const storedGame = async (id) => fromTableRow((await selectTablesById([id]))[0]).game;
const seatOf = (state, seat) => state.opponents.find((opponent) => opponent.seat === seat);
const skipTo = (time) => skipTime(time - Date.now());
const editSeats = (id, changes, where = 'true') =>
  sql(`update autobattler.seats set state = (state::jsonb || '${JSON.stringify(changes)}')::json
    where table_id = '${id}' and ${where}`);
const figuresOf = async (client) =>
  (await client.get('/api/profile')).body.games
    .find(({ game }) => game === 'autobattler')
    .figures.map(({ value }) => value ?? 0);

test('each person gets their own seat’s state, and nobody else any', async () => {
  const { people, id } = await openParty(3, { mode: 'full', difficulty: 'hard' });
  const states = await all(people, (person) => person.read());
  expect(states.map(({ seat }) => seat).sort()).toEqual([0, 1, 2]);
  const [state, other] = states;
  expect(autobattlerRoutes.read.answer.parse(state)).toEqual(state);
  expect(state).toMatchObject({
    game_id: id,
    version: 1,
    hp: 100,
    difficulty: 'hard',
    ready: false,
  });
  expect(state.deadline - Date.now()).toBe(4000 + 55_000);
  expect(seatOf(state, other.seat)).toMatchObject({
    name: people[1].player.name,
    occupant: 'person',
  });
  expect(state.opponents.filter(({ occupant }) => occupant === 'bot')).toHaveLength(5);

  const stranger = await guest();
  const token = `/api/realtime/token?game=autobattler&id=${state.table.channel}`;
  expect(outcomesOf([await stranger.get(`${GAMES}/${id}`), await stranger.get(token)])).toEqual(
    Array(2).fill('404 not_found'),
  );
});

describe('eight people at once', () => {
  test('buy, sell and reroll without a refusal, and the pool’s copies are conserved', async () => {
    const { people, id } = await openParty(8);
    await editSeats(id, { gold: 100 });
    const replies = await all(people, async (person) => {
      let state = await person.read();
      const outcomes = [];
      for (const action of Array(4).fill(['buy', 'sell', 'reroll']).flat()) {
        const unit_id = state.bench[0]?.unit_id;
        const reply = await person.act({ action, slot: 0, unit_id, version: state.version });
        outcomes.push(reply.outcome);
        state = reply.body;
      }
      return outcomes;
    });
    expect(replies.flat()).toEqual(Array(96).fill('200'));
    expectSound(await storedGame(id));
  });

  test('reroll for the last copies, and none is dealt twice', async () => {
    const { people, id } = await openParty(8);
    await editSeats(id, { shop: Array(5).fill(null) });
    const pool = UNIT_IDS.map((kind) => (kind === 'pip' ? 12 : 0));
    await sql(`update autobattler.tables set pool = '{${pool}}' where id = '${id}'`);
    const replies = await all(people, (person) => person.act({ action: 'reroll', version: 1 }));
    expect(outcomesOf(replies)).toEqual(Array(8).fill('200'));
    expect(replies.flatMap(({ body }) => body.shop.filter(Boolean))).toHaveLength(12);
    expect((await storedGame(id)).pool.pip).toBe(0);
  });

  test('get ready, and the round is fought once, with every version still good', async () => {
    const { people, id } = await openParty(8);
    for (const round of [1, 2, 3, 4, 5, 6, 7]) {
      const replies = await all(people, (person) => person.act({ ...NEXT, version: round }));
      expect(outcomesOf(replies)).toEqual(Array(8).fill('200'));
      expect((await storedGame(id)).round).toBe(round + 1);
    }
    expectSound(await storedGame(id));
  });

  test('ask at the deadline, by the game and by the party, and it settles once', async () => {
    const { people, party, id } = await openParty(8);
    const { deadline } = await people[0].read();
    skipTo(deadline - 1);
    expect((await people[0].read()).round).toBe(1);
    skipTime(1);
    const [states, parties] = await Promise.all([
      all(people, (person) => person.read()),
      all(people, (person) => person.get(party)),
    ]);
    expect(outcomesOf(parties)).toEqual(Array(8).fill('200'));
    expect(states).toMatchObject(
      Array(8).fill({ round: 2, gold: 4, items: { length: 1 }, table: { version: 10 } }),
    );
    expectSound(await storedGame(id));
  });
});

test('an order for a round that is over is refused, and a repeated one takes effect once', async () => {
  const {
    people: [ada, ben],
  } = await openParty(2);
  const ready = () => ada.act({ ...NEXT, version: 1, round: 1 }, { 'idempotency-key': 'a' });
  expect((await ready()).body).toMatchObject({ round: 1, ready: true });
  await ben.act(NEXT);
  expect((await ready()).body).toMatchObject({ round: 2, ready: false, version: 2 });
  expect((await ada.act({ action: 'buy', slot: 0, version: 2, round: 1 })).outcome).toBe(
    '400 round_over',
  );
  expect((await ada.act({ action: 'lock', version: 1 })).outcome).toBe('409 stale_version');
});

test('no answer and no event shows another’s shop or bench, while their board shows', async () => {
  const { people, party, id } = await openParty(2);
  const [ada, ben] = people;
  const { seat, table } = await ben.read();
  const { token, channel } = (
    await ada.get(`/api/realtime/token?game=autobattler&id=${table.channel}`)
  ).body;
  const events = await collect(site.relay.connect({ token }).channels.get(channel));
  // Nobody else can have a unit for five gold this early.
  const shop = Array(5).fill('vulkara');
  const units = [{ id: 9, kind: 'pip', stars: 1, items: [], spot: 28 }];
  await editSeats(
    id,
    { shop, isShopLocked: true, gold: 50, units, nextUnitId: 10 },
    `seat = ${seat}`,
  );

  await ben.act({ action: 'buy', slot: 0 });
  for (const x of [1, 2, 3]) {
    await ben.act({ action: 'move', unit_id: 9, to: { x, y: 0 } });
  }
  expect(seatOf(await ada.read(), seat).board).toMatchObject([{ kind: 'pip', x: 3 }]);
  await all(people, (person) => person.act(NEXT));
  await expect.poll(() => events.at(-1)?.name).toBe('Stepped');

  const paths = [`${GAMES}/${id}`, GAMES, party, `${party}/screen`, '/api/account/export'];
  const answers = await all(paths, (path) => ada.get(path));
  expect(outcomesOf(answers)).toEqual(Array(5).fill('200'));
  const told = JSON.stringify([answers.map(({ body }) => body), events]);
  const [secret] = (await storedGame(id)).key.split(',');
  expect([told.includes('vulkara'), told.includes(secret)]).toEqual([false, false]);
  expect((await ben.read()).shop[1].kind).toBe('vulkara');
  expect(events.map(({ name, data }) => [name, Object.keys(data)])).toEqual([
    ['Changing', []],
    ['Stepped', ['version']],
  ]);
});

test('a bot keeps an absent person’s seat, and their next request takes it back', async () => {
  const {
    people: [ada, ben],
  } = await openParty(2);
  const { seat } = await ben.read();
  skipTime(59_999);
  expect(seatOf(await ada.read(), seat).occupant).toBe('person');
  skipTime(1);
  const { body } = await ada.act(NEXT);
  const { occupant, board } = seatOf(body, seat);
  expect([body.round, occupant, board.length > 0]).toEqual([3, 'away', true]);

  expect((await ben.read()).table.missed_rounds).toBe(1);
  const { body: waiting } = await ada.act(NEXT);
  expect([waiting.round, seatOf(waiting, seat).occupant]).toEqual([3, 'person']);
});

test('a restart costs no round, no purchase and no seat', async () => {
  const {
    people: [ada],
  } = await openParty(2);
  const { body: before } = await ada.act({ action: 'buy', slot: 0 });
  skipTime(600_000);
  await restartAfter(590_000);
  const { round, bench, opponents, deadline } = await ada.read();
  expect({ round, bench, opponents }).toEqual({
    round: 1,
    bench: before.bench,
    opponents: before.opponents,
  });
  expect(deadline - Date.now()).toBe(35_000);
});

test('whoever is out watches to the end, and the placings give figures and points', async () => {
  const { people, party, id } = await openParty(3);
  const [ada, ben, cem] = people;
  const { body: solo } = await ada.post(GAMES);
  const { seat } = await ada.read();
  await editSeats(id, { hp: 500 }, `seat <> ${seat}`);
  while ((await ada.read()).placement === null) {
    await all(people, (person) => person.act(NEXT));
  }
  const out = await ada.read();
  expect(out).toMatchObject({ phase: 'planning', hp: 0, table: { fights: { length: 2 } } });
  expect((await ada.act({ action: 'lock' })).outcome).toBe('400 knocked_out');
  expect((await figuresOf(ada))[0]).toBe(1);
  await all([ben, cem], (person) => person.act(NEXT));
  expect((await ada.read()).round).toBe(out.round + 1);

  await all([ben, cem], (person) => person.autoplay());
  const end = await ada.read();
  expect([end, ...end.opponents].map(({ placement }) => placement).sort()).toEqual(PLACES);
  const { members, round } = (await ada.get(party)).body;
  expect([round.state, members.map(({ points }) => points).sort()]).toEqual([
    'finished',
    [10, 6, 8],
  ]);
  expect(members.find((member) => member.id === ada.player.id).points).toBe(6);
  expect((await figuresOf(ben))[0]).toBe(0);

  expect((await ada.get(`${GAMES}/${solo.game_id}`)).body).toEqual(solo);
  expect((await ada.get(GAMES)).body.games.find(({ game_id }) => game_id === id)).toMatchObject({
    placement: out.placement,
    people: 3,
  });
});

test('the party’s watchers can replay the latest fights, each duel once, and see no loot', async () => {
  const { people, party } = await openParty(8);
  const screen = await guest();
  const shown = async () => (await screen.get(`${party}/screen`)).body.round.boards[0].data.fights;
  expect(await shown()).toEqual([]);
  await all(people, (person) => person.act(NEXT));
  expect(await shown()).toMatchObject(Array(3).fill({ rival: null, loot: { gold: 0, items: [] } }));

  while ((await shown())[0].rival === null) {
    await all(people, (person) => person.act(NEXT));
  }
  const duels = await shown();
  expect(new Set(duels.flatMap(({ seat, rival }) => [seat, rival])).size).toBe(6);
  expect(duels.map(record)).not.toContain(null);
});

test('"Continue" leads to the solo game, never to a table', async () => {
  const {
    people: [ada],
  } = await openParty(2);
  const { game_id } = (await ada.post(GAMES)).body;
  skipTime(1000);
  await ada.act({ action: 'lock' });
  const { body } = await ada.get('/api/resume');
  expect(body.filter(({ game }) => game === 'autobattler')).toMatchObject([
    { href: `/autobattler/games/${game_id}` },
  ]);
});

test('nine people play at two tables, which the host can end at once', async () => {
  const { people, party } = await openParty(9);
  const sizes = [...new Set(people.map(({ id }) => id))].map(
    (table) => people.filter(({ id }) => id === table).length,
  );
  expect(sizes.sort()).toEqual([4, 5]);
  const [host, leader] = people;
  await editSeats(leader.id, { hp: 41 }, `player_id = '${leader.player.id}'`);
  expect((await host.get(party)).body.round.boards).toHaveLength(2);

  const { members } = (await host.post(`${party}/end-round`)).body;
  const pointsOf = ({ player }) => members.find(({ id }) => id === player.id).points;
  expect(people.map(pointsOf)).toEqual(
    people.map((person) => (person.id === leader.id && person !== leader ? 8 : 10)),
  );
  expect(await leader.read()).toMatchObject({ phase: 'finished', placement: 1, cut_short: true });
  expect(await figuresOf(leader)).toEqual([0, 0, 0, 0]);
  expectSound(await storedGame(leader.id));
});

test('a round that is ended before anybody has lost life gives no points', async () => {
  const { people, party } = await openParty(2);
  const { members } = (await people[0].post(`${party}/end-round`)).body;
  expect(members.map(({ points }) => points)).toEqual([0, 0]);
});

test('a bot takes the seat of one who leaves the party at once', async () => {
  const { people, party } = await openParty(2);
  const [ada, ben] = people;
  const { round } = (await ada.act({ action: 'next' })).body;
  await ben.post(`${party}/leave`);
  await ada.get(party);

  const after = await ada.read();
  expect(after.round).not.toBe(round);
  expect(after.opponents.map(({ occupant }) => occupant)).toContain('away');
});

test('one who is removed from the party sees no more of the table', async () => {
  const { people, party, id } = await openParty(3);
  const [ada, ben] = people;
  const token = `/api/realtime/token?game=autobattler&id=${(await ben.read()).table.channel}`;
  expect((await ben.get(token)).status).toBe(200);
  await ada.post(`${party}/members/${ben.player.id}/remove`);
  for (const address of [`${GAMES}/${id}`, token]) {
    expect([(await ada.get(address)).status, (await ben.get(address)).status]).toEqual([200, 404]);
  }
});

test('a table that everyone has left is played out when a list is read, and counts for nobody', async () => {
  const {
    people: [ada],
  } = await openParty(2);
  skipTime(2 * HOUR);
  expect((await ada.get(GAMES)).body.games).toMatchObject([
    { placement: expect.any(Number), autoplayed: true },
  ]);
});

describe('accounts', () => {
  test('two seats that become one account’s seat nobody twice, and a bot takes the other', async () => {
    const { people, party, id } = await openParty(3);
    const [ada, visitor, cem] = people;
    await ada.post('/api/account/sign-up', { name: 'Ada at the table', password: PASSWORD });
    await all(people, (person) => person.act({ action: 'buy', slot: 0 }));
    const [own, left] = [await ada.read(), await visitor.read()];
    await signIn(visitor, 'Ada at the table');

    expect(await visitor.read()).toMatchObject({ seat: own.seat, bench: own.bench });
    await visitor.act(NEXT);
    const { body } = await cem.act(NEXT);
    expect([body.round, seatOf(body, own.seat).name]).toEqual([2, 'Ada at the table']);
    expect(seatOf(body, left.seat)).toMatchObject({
      occupant: 'bot',
      player_id: null,
      board: { length: 1 },
    });
    expect((await cem.get(party)).body.round.state).toBe('running');
    expectSound(await storedGame(id));
  });

  test('a guest who signs in keeps their seat', async () => {
    const {
      people: [visitor],
    } = await openParty(2);
    await (await guest()).post('/api/account/sign-up', {
      name: 'Heir of a seat',
      password: PASSWORD,
    });
    const { seat, bench } = (await visitor.act({ action: 'buy', slot: 0 })).body;
    await signIn(visitor, 'Heir of a seat');
    expect((await visitor.act({ action: 'lock', version: 2 })).body).toMatchObject({ seat, bench });
  });

  test('a deletion takes the name, the game goes on, and the table goes with its last player', async () => {
    const {
      people: [ada, ben],
      id,
    } = await openParty(2);
    await ben.post('/api/account/name', { name: '<b>Zq Ben</b>' });
    const { seat } = await ben.read();
    expect(seatOf(await ada.read(), seat).name).toBe('<b>Zq Ben</b>');
    expect((await ben.get('/api/account/export')).body.autobattler.seats).toMatchObject([
      { tableId: id, seat },
    ]);
    await ben.post('/api/account/delete', { password: PASSWORD });
    const { body } = await ada.act(NEXT);
    expect([body.round, JSON.stringify(body).includes('Zq Ben')]).toEqual([2, false]);

    const tablesAfterCleanUp = async () => {
      await commit(autobattlerData.cleanUp(Date.now()));
      return (await selectTablesById([id])).length;
    };
    expect(await tablesAfterCleanUp()).toBe(1);
    await ada.post('/api/account/delete', { password: PASSWORD });
    expect(await tablesAfterCleanUp()).toBe(0);
  });

  test('a reset leaves a running game alone, and takes a finished one from that player only', async () => {
    const {
      people: [ada, ben],
      party,
    } = await openParty(2);
    const boss = await admin();
    const reset = () =>
      boss.post(`/api/admin/players/${ben.player.id}/reset`, { game: 'autobattler' });
    await reset();
    expect((await ben.act({ action: 'lock' })).outcome).toBe('200');
    await ada.post(`${party}/end-round`);
    await reset();
    const lists = await all([ada, ben], (person) => person.get(GAMES));
    expect(lists.map(({ body }) => body.games.length)).toEqual([1, 0]);
  });

  test('a seat counts towards the quota, but a full one stops nobody’s game', async () => {
    const { people } = await openParty(2);
    const isAda = `player_id = '${people[1].player.id}'`;
    expect(
      Number((await sql(`select bytes from storage_use where ${isAda}`))[0].bytes),
    ).toBeGreaterThanOrEqual(12_000);
    await sql(`update storage_use set bytes = 60000000 where ${isAda}`);
    await all(people, (person) => person.autoplay());
    expect((await people[1].read()).phase).toBe('finished');
  });
});
