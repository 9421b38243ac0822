import { beforeEach, describe, expect, test } from 'vitest';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { autobattlerRoutes } from '@/lib/games/autobattler/contract';
import { DAY, HOUR } from '@/lib/platform/time';
import {
  account,
  admin,
  guest,
  outcomesOf,
  PASSWORD,
  serveSite,
  skipTime,
  times,
} from '../../../support/site';
import { signIn, sql } from '../../platform/playing';

serveSite();

const LADDER = '/api/autobattler/ladder';
const GAMES = '/api/autobattler/games';
const RESIGN = { action: 'resign' };

const all = (people, work) => Promise.all(people.map(work));
const standingOf = async (client) => (await client.get(LADDER)).body;
const seek = async (client) => (await client.post(`${LADDER}/queue`)).body;
const startSolo = async (client) => (await client.post(`${LADDER}/games`)).body.game_id;
const read = async (client, id) => (await client.get(`${GAMES}/${id}`)).body;
const act = (client, id, action) => client.post(`${GAMES}/${id}/action`, action);
const resignSolo = async (client) => (await act(client, await startSolo(client), RESIGN)).body;
const block = (client, other) =>
  sql(`insert into stances (from_id, to_id, stance, created_at)
    values ('${client.player.id}', '${other.player.id}', 'blocks', now())`);

async function playTo(client, id, round) {
  let state = await read(client, id);
  while (state.round < round && state.phase !== 'finished') {
    state = (await act(client, id, { action: 'next' })).body;
  }
  return state;
}

/** The answers after 30 s in the queue. */
async function waitOut(people) {
  for (let second = 0; second < 30; second += 5) {
    expect((await all(people, seek)).map(({ game_id }) => game_id)).toEqual(people.map(() => null));
    skipTime(5000);
  }
  return (await all(people, seek)).map(({ game_id }) => game_id);
}

beforeEach(async () => {
  skipTime(0);
  await sql('delete from autobattler.boards');
  await sql('delete from autobattler.ratings');
});

describe('a solo ranked game', () => {
  test('is one game however often it is started, and has no autoplay', async () => {
    const ada = await guest();
    const ids = await times(3, () => startSolo(ada));
    expect(new Set(ids).size).toBe(1);
    expect(await standingOf(ada)).toEqual({
      rating: 1000,
      tier: 'bronze',
      games: 0,
      game_id: ids[0],
    });
    expect((await ada.post(`${GAMES}/${ids[0]}/autoplay`)).outcome).toBe('400 no_autoplay');
    const { game_id } = (await ada.post(GAMES)).body;
    expect((await act(ada, game_id, RESIGN)).outcome).toBe('400 not_ranked');
  });

  test('moves the rating by what its last state says', async () => {
    const ada = await guest();
    const state = await playTo(ada, await startSolo(ada), 99);
    expect(autobattlerRoutes.read.answer.parse(state)).toEqual(state);
    expect(state.ranked.new_rating).not.toBe(1000);
    expect(await standingOf(ada)).toMatchObject({
      rating: state.ranked.new_rating,
      games: 1,
      game_id: null,
    });
  });

  test('takes eighth place when abandoned, once', async () => {
    const ada = await guest();
    const id = await startSolo(ada);
    const replies = await times(2, () => act(ada, id, RESIGN));
    expect(outcomesOf(replies).sort()).toEqual(['200', '400 game_finished']);
    const { placement, ranked } = await read(ada, id);
    expect([placement, ranked.resigned, ranked.new_rating < 1000]).toEqual([8, true, true]);
    expect(await standingOf(ada)).toMatchObject({ rating: ranked.new_rating, games: 1 });
  });

  test.each([
    ['the game', (own, _, id) => read(own, id)],
    ['the rating', (own) => standingOf(own)],
    ['somebody’s leaderboard', (_, other) => other.get(`${LADDER}/leaderboard`)],
  ])('is abandoned after three idle days, by a read of %s', async (_, look) => {
    const [ada, ben] = await times(2, () => guest());
    const id = await startSolo(ada);
    const gamesAfter = async (ms) => {
      skipTime(ms);
      await look(ada, ben, id);
      return (await sql('select games from autobattler.ratings'))[0].games;
    };
    expect([await gamesAfter(3 * DAY - 1), await gamesAfter(2)]).toEqual([0, 1]);
  });

  test('does not lock out its player if it is unreadable', async () => {
    const ada = await guest();
    const id = await startSolo(ada);
    await sql(`update autobattler.games set state = '{}' where id = '${id}'`);
    skipTime(4 * DAY);
    expect(await startSolo(ada)).not.toBe(id);
  });
});

describe('stored boards', () => {
  const lent = ({ opponents }) => opponents.filter((each) => each.stored_board_rating !== null);

  /** Gives the lineup that the player fielded in round 4. */
  async function leaveBoard(client) {
    const kinds = ['zunder', 'kniff', 'sichel', 'blech', 'pip', 'frack'];
    const id = await startSolo(client);
    const units = kinds.map((kind, spot) => ({ id: 90 + spot, kind, stars: 1, items: [], spot }));
    await sql(`update autobattler.games set state = jsonb_set(state::jsonb, '{game,seats,0,units}',
      '${JSON.stringify(units)}')::json where id = '${id}'`);
    return (await playTo(client, id, 5)).last_fight.lineups[0];
  }

  test('fight in the same round of another player’s game, labelled and without a name', async () => {
    const [ada, ben] = await times(2, () => guest());
    const lineup = await leaveBoard(ada);
    const id = await startSolo(ben);
    const state = await playTo(ben, id, 4);
    expect(lent(state)).toMatchObject([
      { seat: 2, board: lineup.units, stored_board_rating: 1000 },
    ]);
    expect(JSON.stringify(state)).not.toMatch(new RegExp(`${ada.player.id}|${ada.player.name}`));

    await sql(`update autobattler.games set state = jsonb_set(state::jsonb, '{game,pairings}',
      '[{"home": 0, "away": 2, "isGhost": false}]')::json where id = '${id}'`);
    const after = await playTo(ben, id, 5);
    expect(after.last_fight.lineups[1]).toEqual(lineup);
    expect(record(after.last_fight)).not.toBeNull();
    expect(lent(after)).toEqual([]);
  });

  test.each([
    ['far away in rating', () => sql('update autobattler.boards set points = 1201')],
    ['blocked', block],
    ['deleted', (ada) => ada.post('/api/account/delete', { password: PASSWORD })],
  ])('are not those of a player who is %s', async (_, change) => {
    const [ada, ben] = await times(2, () => guest());
    await leaveBoard(ada);
    expect(await sql('select round from autobattler.boards')).toEqual([{ round: 4 }]);
    await change(ada, ben);
    expect(lent(await playTo(ben, await startSolo(ben), 4))).toEqual([]);
  });
});

describe('quick pairing', () => {
  test('seats eight at once, at one table', async () => {
    const people = await times(8, () => guest());
    await all(people, seek);
    await all(people, seek);
    const ids = (await all(people, seek)).map(({ game_id }) => game_id);
    expect(ids).toEqual(Array(8).fill(expect.any(String)));
    expect(new Set(ids).size).toBe(1);
    const { opponents } = await read(people[0], ids[0]);
    expect(opponents.map(({ occupant }) => occupant)).toEqual(Array(7).fill('person'));
  });

  test('fills up with bots after 30 s, and each who abandons takes the worst open place', async () => {
    const people = await times(3, () => guest());
    const [id, ...others] = await waitOut(people);
    expect(others).toEqual([id, id]);
    const [ada, ben, cem] = people;
    const { deadline, opponents } = await read(cem, id);
    expect(opponents.filter(({ occupant }) => occupant === 'bot')).toHaveLength(5);

    skipTime(9000);
    const first = (await act(ada, id, RESIGN)).body;
    const second = (await act(ben, id, RESIGN)).body;
    expect([first.placement, second.placement]).toEqual([8, 7]);
    expect(await read(cem, id)).toMatchObject({
      round: 1,
      deadline,
      placement: null,
      results: null,
    });
    expect(await standingOf(ada)).toMatchObject({ rating: first.ranked.new_rating, game_id: null });

    // Nobody plays for the one who walks away.
    skipTime(HOUR);
    expect(await standingOf(cem)).toMatchObject({ games: 1, game_id: null });
    expect(await read(cem, id)).toMatchObject({
      placement: 6,
      ranked: { resigned: true },
    });
    expect((await read(ada, id)).ranked).toEqual(first.ranked);
    expect((await standingOf(ada)).games).toBe(1);
  });

  test('keeps apart two of whom one has blocked the other, and gives each a solo game', async () => {
    const people = await times(2, () => guest());
    await block(...people);
    const ids = await waitOut(people);
    const states = await all(people, (client, index) => read(client, ids[index]));
    expect(states).toMatchObject(Array(2).fill({ table: null, ranked: { rating: 1000 } }));
  });

  test('forgets who has left or stopped asking', async () => {
    const [ada, ben, cem] = await times(3, () => guest());
    await all([ada, ben], seek);
    expect((await seek(cem)).people).toBe(3);
    await ada.post(`${LADDER}/queue/leave`);
    skipTime(4000);
    expect((await seek(cem)).people).toBe(2);
    skipTime(4000);
    expect(await seek(cem)).toEqual({ game_id: null, people: 1, starts_in: 22_000 });
  });
});

test('the leaderboard lists a player after three games, until an admin removes the rating', async () => {
  const ada = await guest();
  const entries = async () => (await ada.get(`${LADDER}/leaderboard`)).body.entries;
  await resignSolo(ada);
  await resignSolo(ada);
  expect(await entries()).toEqual([]);
  const rating = (await resignSolo(ada)).ranked.new_rating;
  expect(await entries()).toEqual([
    { rank: 1, name: ada.player.name, isMe: true, rating, games: 3 },
  ]);
  expect((await ada.get('/api/account/export')).body.autobattler.ratings).toMatchObject([
    { points: rating },
  ]);
  await (await admin()).post(`/api/admin/players/${ada.player.id}/remove-score`, {
    game: 'autobattler',
    score: 'rating',
  });
  expect(await entries()).toEqual([]);
});

test('a guest’s rating passes to an account without one, and never moves one that exists', async () => {
  const owner = await account('Ladder heir');
  await seek(owner);
  const [first, second] = await times(2, () => guest());
  const rating = (await resignSolo(first)).ranked.new_rating;
  await signIn(first, 'Ladder heir');
  const id = await startSolo(second);
  await signIn(second, 'Ladder heir');
  expect((await act(second, id, RESIGN)).outcome).toBe('200');
  expect(await standingOf(owner)).toMatchObject({ rating, games: 1 });
});
