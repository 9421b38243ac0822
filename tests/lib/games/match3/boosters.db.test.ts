import { beforeEach, describe, expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { adviceFor } from '@/lib/games/match3/rules/advisor';
import { NO_STOCK } from '@/lib/games/match3/rules/boosters';
import { playMoves, startGame } from '@/lib/games/match3/rules/game';
import { DAY } from '@/lib/platform/time';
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
import { signIn } from '../../platform/playing';
import { move } from './boards';
import { API, activeCampaign, giveBoosters, read, sql, start, win } from './calls';
import { quickPlan } from './plans';

serveSite();

const SHUFFLE = { booster: 'shuffle' };
const ONE_EACH = { hammer: 1, shuffle: 1, bomb: 1, moves: 1 };

let boss;
beforeEach(async () => {
  boss ??= await admin();
});

/** Any win earns three stars. */
const campaignOf = (levels, moves = 1) =>
  activeCampaign(
    boss,
    range(levels).map((index) => ({ ...quickPlan(`Level ${index}`, moves), starScores: [0, 0] })),
  );
const stockOf = async (player) => (await read(player, '/boosters')).stock;

/** These boosts, and then the move that wins a quick level. */
function winWith({ stage, seed }, ...boosts) {
  const game = startGame(stage.level, seed);
  playMoves(game, boosts);
  const { from, to } = adviceFor(game);
  return [...boosts, move(from.x, from.y, to.x, to.y)];
}

async function winAll(player, paths) {
  for (const path of paths) {
    await win(player, path);
  }
}

describe('spending', () => {
  test('reports, repeats and simultaneous results pay for a booster once', async () => {
    const [player, { paths }] = [await guest(), await campaignOf(1)];
    await giveBoosters(player, { shuffle: 5 });
    const attempt = await start(player, paths[0]);
    await times(3, () => attempt.report([SHUFFLE]));
    expect((await stockOf(player)).shuffle).toBe(4);
    expect((await start(player, paths[0], { resume: true })).home.boosters.shuffle).toBe(5);

    const replies = await times(4, () => attempt.handIn(winWith(attempt, SHUFFLE, SHUFFLE)));
    expect(replies.map(({ body }) => body.completed)).toEqual(Array(4).fill(true));
    expect(await stockOf(player)).toEqual({ ...NO_STOCK, shuffle: 3 });
  });

  test('of two attempts that want the last booster, one gets it and the other stays open', async () => {
    const player = await guest();
    await giveBoosters(player, { shuffle: 1 });
    const attempts = await times(2, async () => start(player, (await campaignOf(1)).paths[0]));
    const replies = await Promise.all(attempts.map((one) => one.handIn(winWith(one, SHUFFLE))));
    expect([outcomesOf(replies), await stockOf(player)]).toEqual([
      ['200', '409 booster_missing'],
      NO_STOCK,
    ]);
    expect(
      (await attempts[replies.findIndex(({ status }) => status === 409)].handIn()).body.completed,
    ).toBe(true);
  });

  test('a refused replay spends nothing, and giving up returns nothing', async () => {
    const [player, { paths }] = [await guest(), await campaignOf(1)];
    await giveBoosters(player, ONE_EACH);
    const attempt = await start(player, paths[0]);
    expect((await attempt.handIn([SHUFFLE, { booster: 'hammer' }])).outcome).toBe(
      '400 illegal_boost',
    );
    expect((await attempt.handIn([{ booster: 'wand' }])).body.error.message).toContain(
      'moves.0.booster',
    );
    expect(await stockOf(player)).toEqual(ONE_EACH);
    await attempt.report([SHUFFLE]);
    await attempt.handIn([]);
    expect(await stockOf(player)).toEqual({ ...ONE_EACH, shuffle: 0 });
  });

  test('a boosted win earns stars and opens the next level, but nothing that ranks', async () => {
    const [player, { id, path, paths }] = [await guest(), await campaignOf(2)];
    await giveBoosters(player, { shuffle: 1 });
    const attempt = await start(player, paths[0]);
    await attempt.handIn(winWith(attempt, SHUFFLE));
    expect(await read(player, `${path}/progress`)).toMatchObject({
      totalScore: 0,
      totalStars: 3,
      levels: [{ stars: 3, bestScore: 0, fewestMoves: null }],
    });
    expect((await read(player, `${path}/leaderboard`)).entries).toEqual([]);
    const dare = await player.post(`${API}/challenges`, { attemptId: attempt.attemptId });
    expect(dare.outcome).toBe('409 attempt_boosted');

    const { score } = await win(player, paths[1]);
    expect((await read(player, `${path}/leaderboard`)).me.totalScore).toBe(score);
    const overview = await read(player, '/overview');
    expect([overview[0], overview.find((one) => one.id === id)]).toMatchObject([
      { difficulty: 'easy', levelCount: 30, totalScore: 0, levelsCompleted: 0 },
      { levelCount: 2, levelsCompleted: 2, totalStars: 6, totalScore: score },
    ]);
  });

  test('a challenge and the daily take none', async () => {
    const player = await guest();
    await giveBoosters(player, ONE_EACH);
    const shared = (await player.post(`${API}/challenges`, { campaignId: 1, levelId: 1 })).body;
    for (const { id } of [shared, await read(player, '/daily')]) {
      const attempt = await start(player, `/challenges/${id}`);
      const replies = [await attempt.report([SHUFFLE]), await attempt.handIn([SHUFFLE])];
      expect(outcomesOf(replies)).toEqual(Array(2).fill('400 boosters_barred'));
    }
    expect(await stockOf(player)).toEqual(ONE_EACH);
  });
});

describe('earning', () => {
  test('a chest opens after its five levels, once, and anew only after a reset', async () => {
    const [player, { id, path, paths }] = [await guest(), await campaignOf(6)];
    const open = (number = 1) => player.post(`${API}${path}/chests/${number}`);
    await winAll(player, paths.slice(0, 4));
    expect(outcomesOf([await open(), await open(2)])).toEqual([
      '403 chest_locked',
      '404 not_found',
    ]);
    await win(player, paths[4]);
    expect((await read(player, `${paths[4]}/outlook`)).chest).toMatchObject({
      number: 1,
      stars: 15,
    });

    expect(outcomesOf(await times(4, () => open()))).toEqual(Array(4).fill('200'));
    expect(await stockOf(player)).toEqual({ ...ONE_EACH, hammer: 2 });
    expect((await read(player, `${path}/progress`)).chests).toMatchObject([{ state: 'opened' }]);

    await boss.post(`/api/admin/players/${player.player.id}/reset`, {
      game: 'match3',
      campaign: String(id),
    });
    expect((await read(player, `${path}/progress`)).chests).toMatchObject([{ state: 'locked' }]);
  });

  test('three new levels in a row give a booster; repeats add nothing, and only a real loss ends it', async () => {
    const [player, { paths }] = [await guest(), await campaignOf(4, 2)];
    const giveUp = async (path, moves) => {
      const attempt = await start(player, path);
      await attempt.handIn(attempt.botMoves.slice(0, moves));
    };
    await winAll(player, [paths[0], paths[0], paths[1]]);
    await giveUp(paths[0], 1);
    await giveUp(paths[2], 0);
    expect(await read(player, '/boosters')).toMatchObject({ winStreak: 2, stock: NO_STOCK });

    const third = await start(player, paths[2]);
    await times(3, () => third.handIn());
    expect(await read(player, `${paths[2]}/outlook`)).toMatchObject({
      winStreak: 3,
      gift: 'hammer',
    });
    await giveUp(paths[3], 1);
    expect(await read(player, '/boosters')).toMatchObject({
      winStreak: 0,
      stock: { ...NO_STOCK, hammer: 1 },
    });
  });

  test('each further day of the daily streak gives one, once', async () => {
    const player = await guest();
    const gifts = [];
    for (const _ of range(3)) {
      skipTime(DAY);
      const attempt = await start(player, `/challenges/${(await read(player, '/daily')).id}`);
      await attempt.handIn(attempt.botMoves.slice(0, 1));
      gifts.push(sum(Object.values((await read(player, '/boosters')).gifts)));
    }
    expect(gifts).toEqual([0, 1, 2]);
    await times(3, () => player.post(`${API}/gifts`));
    const { stock, ...rest } = await read(player, '/boosters');
    expect([sum(Object.values(stock)), rest]).toMatchObject([2, { dayStreak: 3, gifts: NO_STOCK }]);
  });
});

test('signing in adds the stocks up, with a chest that both have opened once; export and deletion cover them', async () => {
  const { path, paths } = await campaignOf(5);
  const [owner, visitor] = [await account('Hoarder'), await guest()];
  for (const player of [owner, visitor]) {
    await winAll(player, paths);
    await player.post(`${API}${path}/chests/1`);
  }
  await signIn(visitor, 'Hoarder');
  await visitor.post(`${API}${path}/chests/1`);
  expect(await stockOf(visitor)).toEqual({ ...ONE_EACH, hammer: 3 });

  const { match3 } = (await visitor.get('/api/account/export')).body;
  expect(match3).toMatchObject({
    boosters: [{ hammer: 3 }],
    rewards: [{ contents: ONE_EACH }],
    likes: [],
  });
  await visitor.post('/api/account/delete', { password: PASSWORD });
  const left = ['boosters', 'rewards'].map((table) =>
    sql(`select from match3.match3_${table} where player_id = '${owner.player.id}'`),
  );
  expect(await Promise.all(left)).toEqual([[], []]);
});
