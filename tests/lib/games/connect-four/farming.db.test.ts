import { expect, test } from 'vitest';
import { DAY } from '@/lib/platform/time';
import { account, guest, PASSWORD, serveSite, skipTime, times } from '../../../support/site';
import { signIn } from '../../platform/playing';
import { API, between, join, running } from './table';

serveSite();

const RATED = { timeControl: { initialSeconds: 60, incrementSeconds: 2 }, rated: true };
const QUIET = [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5];

const read = async (client, path) => (await client.get(`${API}/${path}`)).body;
const atNoon = () => skipTime(DAY + DAY / 2 - (Date.now() % DAY));

async function beat(winner, loser) {
  const { act } = await between(winner, loser, RATED);
  return (await act(loser, 'resign')).body;
}

test.each([
  [11, 0],
  [12, 1],
])('a draw agreed after %i discs counts as %i rated games', async (discs, games) => {
  const { ada, bo, act } = await running(QUIET.slice(0, discs), undefined, RATED);
  await act(ada, 'offer-draw');
  expect((await act(bo, 'offer-draw')).body.ended.method).toBe('Draw');
  expect((await read(ada, 'standing')).games).toBe(games);
});

test('two players get ten rated games a UTC day, and are told before the eleventh', async () => {
  atNoon();
  const [ada, bo] = await times(2, () => guest());
  const calledOff = await between(ada, bo, RATED);
  await calledOff.act(ada, 'call-off');
  const games = [];
  for (let count = 0; count < 10; count++) {
    games.push(await (count % 2 ? beat(ada, bo) : beat(bo, ada)));
  }
  expect(games.map((game) => game.rematchOverLimit)).toEqual([...Array(9).fill(false), true]);

  const { body } = await ada.post(`${API}/games`, { fieldSize: { x: 7, y: 6 }, ...RATED });
  expect((await read(bo, `invitations/${body.gameCode}`)).overLimit).toBe(true);
  expect((await read(await guest(), `invitations/${body.gameCode}`)).overLimit).toBe(false);
  expect((await join(bo, body.gameCode)).body).toMatchObject({
    rated: false,
    overLimit: true,
    ratings: null,
  });
  const { ended } = (await bo.post(`${API}/games/${body.gameId}/resign`)).body;
  expect((await read(ada, 'standing')).games).toBe(10);

  skipTime(DAY / 2);
  expect((await read(ada, `games/${body.gameId}`)).rematchOverLimit).toBe(false);
  await join(ada, ended.replayGameCode, 'Ada');
  expect((await join(bo, ended.replayGameCode)).body).toMatchObject({
    rated: true,
    overLimit: false,
  });
});

test('games that start together do not get past the limit', async () => {
  atNoon();
  const [ada, bo] = await times(2, () => guest());
  const tables = await times(14, (index) =>
    index % 2 ? between(ada, bo, RATED) : between(bo, ada, RATED),
  );
  const games = await Promise.all(tables.map((table) => table.read(ada)));
  expect(games.filter(({ state }) => state === 'Running')).toHaveLength(14);
  expect(games.filter(({ rated }) => rated)).toHaveLength(10);
});

/** Wins and loses by turns against each, until the rating has settled. */
async function settle(player, opponents) {
  for (let count = 0; (await read(player, 'standing')).isProvisional; count++) {
    const other = opponents[count % opponents.length];
    await (Math.floor(count / opponents.length) % 2 ? beat(other, player) : beat(player, other));
  }
}

test('the leaderboard wants an account and five opponents, and says what is lacking', async () => {
  const [ada, ...others] = await times(6, () => guest());
  const me = async () => (await read(ada, 'leaderboard')).me;
  expect(await me()).toMatchObject({ rank: null, lacks: { account: true, opponents: 5 } });
  await settle(ada, others.slice(0, 4));
  expect(await me()).toMatchObject({ rank: null, isProvisional: false, lacks: { opponents: 1 } });
  await beat(ada, others[4]);
  expect(await me()).toMatchObject({ rank: null, lacks: { account: true, opponents: 0 } });

  await ada.post('/api/account/sign-up', { name: 'Ada Ranked', password: PASSWORD });
  expect(await me()).toMatchObject({ rank: 1, lacks: { account: false, opponents: 0 } });
  await others[0].post('/api/account/delete');
  await beat(ada, others[1]);
  expect((await me()).rank).toBe(1);
});

test("a guest's rating is listed once it has moved to an account", async () => {
  await account('Bo Ranked');
  const [bo, ...others] = await times(6, () => guest());
  await settle(bo, others);
  await signIn(bo, 'Bo Ranked');
  expect((await read(bo, 'leaderboard')).me.rank).not.toBeNull();
});
