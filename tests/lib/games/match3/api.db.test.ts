import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { NO_STOCK } from '@/lib/games/match3/rules/boosters';
import { playMoves, startGame } from '@/lib/games/match3/rules/game';
import { DAY, SECOND } from '@/lib/platform/time';
import { guest, outcomesOf, serveSite, skipTime, times } from '../../../support/site';
import { move } from './boards';
import { API, read, sql, start, win } from './calls';

serveSite();

let made = 0;

/** A campaign of its own, whose levels the first move wins and the finale scores by chance. */
async function quickCampaign({ levels = 2, goal = 1, timeLimit = null } = {}) {
  const texts = `'{"de": "Probe ${++made}", "en": ""}'`;
  const [{ id }] =
    await sql(`insert into match3.match3_campaigns (position, name, description, theme, is_active)
    values (${100 + made}, ${texts}, ${texts}, 'reef', true) returning id`);
  const rows = await sql(`with added as (
      insert into match3.match3_levels
        (campaign_id, position, name, role, layout, gem_kinds, move_limit, time_limit, two_star_score, three_star_score)
      select ${id}, n, ${texts}, 'peak', array_fill('.......'::text, array[7]), 5, 10, ${timeLimit}, 4500, 6000
      from generate_series(1, ${levels}) n returning id)
    insert into match3.match3_objectives (level_id, position, type, operator, target)
    select id, 0, 'moves', '>=', ${goal} from added returning level_id`);
  const levelIds = rows.map((row) => row.level_id).sort((a, b) => a - b);
  return {
    id,
    levelIds,
    path: `/campaigns/${id}`,
    paths: levelIds.map((levelId) => `/campaigns/${id}/levels/${levelId}`),
  };
}

describe('campaigns', () => {
  test('the starting data is there, in the language asked for', async () => {
    const player = await guest();
    const german = { 'accept-language': 'de' };
    const campaigns = (await read(player, '/campaigns', german)).slice(0, 4);
    expect(campaigns.map(({ name }) => name)).toEqual([
      'Juwelen-Meister',
      'Korallenriff',
      'Frostgipfel',
      'Sternenschmiede',
    ]);

    const { levels } = await read(player, `/campaigns/${campaigns[0].id}`, german);
    expect(levels).toHaveLength(30);
    expect(levels.slice(0, 2).map(({ name, objectives }) => [name, objectives.length])).toEqual([
      ['Der Anfang', 2],
      ['Erste Herausforderung', 3],
    ]);
    expect((await read(player, `/campaigns/${campaigns[0].id}`)).levels[0]).toMatchObject({
      name: 'The Beginning',
      width: 7,
      height: 7,
      timeLimit: null,
      objectives: [
        { type: 'score', operator: '>=', target: 2500, description: 'Score 2,500 points' },
        { type: 'matches' },
      ],
    });
  });

  test('unknown, malformed and inactive campaigns are not found, but an open attempt still counts', async () => {
    const player = await guest();
    const { id, path, paths } = await quickCampaign();
    expect((await read(player, path)).name).toMatch(/^Probe/);
    const attempt = await start(player, paths[0]);
    await sql(`update match3.match3_campaigns set is_active = false where id = ${id}`);

    for (const campaign of [id, 999_999, 0, 'abc', '1.5', 2 ** 40]) {
      const replies = await Promise.all([
        ...['', '/progress', '/leaderboard'].map((end) =>
          player.get(`${API}/campaigns/${campaign}${end}`),
        ),
        player.post(`${API}/campaigns/${campaign}/levels/1/attempts`),
      ]);
      expect(outcomesOf(replies)).toEqual(Array(4).fill('404 not_found'));
    }
    expect((await read(player, '/campaigns')).map((one) => one.id)).not.toContain(id);
    expect((await attempt.handIn()).body.completed).toBe(true);
  });
});

describe('attempts', () => {
  test('a win unlocks the next level, and the current level follows the player', async () => {
    const player = await guest();
    expect(await read(player, '/current')).toEqual({ campaignId: 1, levelId: 1 });
    const { id, levelIds, paths } = await quickCampaign();
    const current = async () => (await read(player, '/current')).levelId;

    await (await start(player, paths[0])).handIn([]);
    expect((await player.post(`${API}${paths[1]}/attempts`)).outcome).toBe('403 level_locked');
    expect(await current()).toBe(levelIds[0]);
    skipTime(SECOND);
    await win(player, paths[0]);
    expect(await current()).toBe(levelIds[1]);

    skipTime(SECOND);
    const repeat = await start(player, paths[0]);
    expect([await current(), repeat.home]).toEqual([
      levelIds[0],
      {
        campaignId: id,
        levelId: levelIds[0],
        nextLevelId: levelIds[1],
        campaign: { name: expect.any(Object), levelCount: 2 },
        boosters: NO_STOCK,
      },
    ]);
    skipTime(SECOND);
    await win(player, paths[1]);
    expect(await current()).toBe(1);
    expect(await read(player, '/stats')).toMatchObject({
      campaignsCompleted: 1,
      levelsCompleted: 2,
      attempts: 4,
      wins: 2,
    });
    expect((await player.get('/api/resume')).body).toEqual([{ game: 'match3', href: '/match3' }]);
  });

  test('each start counts, but not a repeated request or a resumed attempt', async () => {
    const player = await guest();
    const { path, paths } = await quickCampaign({ goal: 5 });
    const post = (body, headers) => player.post(`${API}${paths[0]}/attempts`, body, headers);
    const ids = (replies) => new Set(replies.map(({ body }) => body.attemptId)).size;

    expect(ids(await times(4, () => post({ resume: true })))).toBe(1);
    expect(ids(await times(4, () => post({}, { 'idempotency-key': 'once' })))).toBe(1);
    expect(ids(await times(3, () => post({})))).toBe(3);
    expect((await read(player, `${path}/progress`)).levels).toMatchObject([
      { attempts: 5, stars: 0, bestScore: 0 },
    ]);
  });

  test('another device continues from the longest list of moves reported', async () => {
    const player = await guest();
    const { paths } = await quickCampaign({ goal: 5 });
    const attempt = await start(player, paths[0]);
    await attempt.report(attempt.botMoves.slice(0, 3));
    await attempt.report(attempt.botMoves.slice(0, 2));
    expect((await attempt.report([move(0, 0, 2, 2)])).outcome).toBe('400 illegal_move');
    expect(await start(player, paths[0], { resume: true })).toMatchObject({
      attemptId: attempt.attemptId,
      seed: attempt.seed,
      moves: attempt.botMoves.slice(0, 3),
    });
  });

  test('an attempt keeps the level that it began with', async () => {
    const player = await guest();
    const { levelIds, paths } = await quickCampaign({ goal: 3 });
    const attempt = await start(player, paths[0]);
    await sql(
      `update match3.match3_levels set gem_kinds = 7, move_limit = 1 where id = ${levelIds[0]}`,
    );
    expect((await attempt.handIn()).body).toEqual(attempt.expected);
    expect((await start(player, paths[0])).stage.level.gemKinds).toBe(7);
  });
});

describe('results', () => {
  test('the server computes the result, and an attempt given up adds nothing', async () => {
    const player = await guest();
    const { path, paths } = await quickCampaign({ goal: 5 });
    const { attemptId, stage, seed, botMoves } = await start(player, paths[0]);
    const game = startGame(stage.level, seed);
    const moves = botMoves.slice(0, 2);
    playMoves(game, moves);

    const reply = await player.post(`${API}${paths[0]}/progress`, {
      attemptId,
      moves,
      score: 1e6,
      stars: 3,
      completed: true,
    });
    expect(reply.body).toEqual({ completed: false, score: game.tally.score, stars: 0 });
    expect(await read(player, `${path}/progress`)).toMatchObject({
      totalScore: 0,
      totalStars: 0,
      levelsCompleted: 0,
    });
    expect(await read(player, `${path}/leaderboard`)).toEqual({
      entries: [],
      me: null,
      around: [],
    });
  });

  test('a bad submission names its fault, and leaves the attempt open', async () => {
    const [player, stranger] = await times(2, () => guest());
    const { paths } = await quickCampaign({ goal: 2 });
    const { handIn, botMoves, attemptId, expected } = await start(player, paths[0]);

    const illegal = await handIn([botMoves[0], move(0, 0, 5, 5)]);
    expect([illegal.outcome, illegal.body.error.message]).toEqual([
      '400 illegal_move',
      expect.stringMatching(/^Move 2 /),
    ]);
    expect((await handIn([...botMoves, botMoves[0]])).outcome).toBe('400 move_after_end');
    expect((await handIn(Array(521).fill(botMoves[0]))).outcome).toBe('400 invalid_input');
    expect(
      outcomesOf([
        await handIn(botMoves, stranger),
        await player.post(`${API}${paths[1]}/progress`, { attemptId, moves: botMoves }),
        await player.post(`${API}${paths[0]}/progress`, { attemptId: 'nonsense\u0000', moves: [] }),
      ]),
    ).toEqual(Array(3).fill('404 not_found'));
    expect((await handIn()).body).toEqual(expected);
  });

  test('playing times must be there, and must really have passed', async () => {
    skipTime(0);
    const { paths } = await quickCampaign({ goal: 2, timeLimit: 60 });
    const { handIn, botMoves } = await start(await guest(), paths[0]);
    const timed = (...stamps) => botMoves.map((one, index) => ({ ...one, at: stamps[index] }));

    expect((await handIn(timed())).outcome).toBe('400 move_without_time');
    expect((await handIn(timed(0, 0))).outcome).toBe('400 move_too_soon');
    expect((await handIn(timed(0, 30_000))).outcome).toBe('400 time_ahead');
    skipTime(DAY);
    expect((await handIn(timed(0, 60_001))).outcome).toBe('400 move_too_late');
    expect((await handIn(timed(0, 30_000))).body.completed).toBe(true);
  });

  test('the first result stands, however often and however simultaneously it is sent', async () => {
    const player = await guest();
    const { path, paths } = await quickCampaign();
    const { handIn, expected, attemptId } = await start(player, paths[0]);
    const replies = [...(await times(6, () => handIn())), await handIn([])];

    expect(replies.map(({ body }) => body)).toEqual(Array(7).fill(expected));
    expect(await read(player, `${path}/progress`)).toMatchObject({
      totalScore: expected.score,
      totalStars: expected.stars,
      levelsCompleted: 1,
      levels: [{ wins: 1, fewestMoves: 1 }],
    });
    expect(
      await sql(
        `select kind, outcome from play_events where id like '${attemptId}%' order by kind`,
      ),
    ).toEqual([
      { kind: 'finished', outcome: 'won' },
      { kind: 'started', outcome: null },
    ]);
  });

  test('totals are the sums of the best results, also when many arrive at once', async () => {
    const player = await guest();
    const { path, paths } = await quickCampaign();
    const first = await win(player, paths[0]);
    const attempts = await times(12, (index) => start(player, paths[index % 2]));
    await Promise.all(attempts.map(({ handIn }) => handIn()));
    await (await start(player, paths[0])).handIn([]);

    const results = [0, 1].map((level) =>
      attempts.filter((_, index) => index % 2 === level).map(({ expected }) => expected),
    );
    const best = (figure) =>
      [[first, ...results[0]], results[1]].map((all) => Math.max(...all.map((one) => one[figure])));
    const [scores, stars] = [best('score'), best('stars')];
    expect(await read(player, `${path}/progress`)).toMatchObject({
      totalScore: scores[0] + scores[1],
      totalStars: stars[0] + stars[1],
      levelsCompleted: 2,
      levels: [
        { attempts: 8, wins: 7, bestScore: scores[0], stars: stars[0] },
        { attempts: 6, wins: 6, bestScore: scores[1], stars: stars[1] },
      ],
    });
  });
});

describe('the leaderboard', () => {
  test("shows everybody's result at once", async () => {
    const [early, late] = await times(2, () => guest());
    const { path, paths } = await quickCampaign();
    const count = async (player) => (await read(player, `${path}/leaderboard`)).entries.length;
    skipTime(0);
    await win(early, paths[0]);
    expect(await count(early)).toBe(1);
    await win(late, paths[0]);
    expect([await count(early), await count(late)]).toEqual([2, 2]);
  });

  test('lists fifty with shared ranks, and tells a player beyond them their own', async () => {
    const player = await guest();
    const { id, path, paths } = await quickCampaign();
    const { score, stars } = await win(player, paths[0]);
    await sql(`with rivals as (
        insert into players (id, name, email) select gen_random_uuid(), n::text, gen_random_uuid() from generate_series(0, 59) n
        returning id, name)
      insert into match3.match3_user_progress select id, ${id}, 9000000 - name::int / 2, 3, 1 from rivals`);

    const { entries, me } = await read(player, `${path}/leaderboard`);
    expect(entries.map(({ rank }) => rank)).toEqual(
      Array.from({ length: 50 }, (_, index) => 1 + index - (index % 2)),
    );
    expect(me).toEqual({
      rank: 61,
      name: player.player.name,
      totalScore: score,
      totalStars: stars,
      isMe: true,
    });
  });
});

test('among friends, strangers neither show nor count', async () => {
  const [me, friend, admirer] = await times(3, () => guest());
  const { id, path, paths } = await quickCampaign();
  const daily = (await read(me, '/daily')).id;
  const likes = [
    [me, friend],
    [friend, me],
    [admirer, me],
  ];
  await sql(`insert into stances (from_id, to_id, stance, created_at) values
    ${likes.map(([from, to]) => `('${from.player.id}', '${to.player.id}', 'likes', now())`)}`);
  const boards = (friends) =>
    Promise.all(
      [`${path}/leaderboard`, '/daily'].map((one) => read(me, `${one}?friends=${friends}`)),
    );
  await boards(true);

  for (const [index, player] of [me, friend, admirer].entries()) {
    await win(player, paths[0]);
    await (await start(player, `/challenges/${daily}`)).handIn([]);
    const isThem = `player_id = '${player.player.id}'`;
    await sql(
      `update match3.match3_user_progress set total_score = ${index + 1} where ${isThem} and campaign_id = ${id}`,
    );
    await sql(`update runs set score = ${index + 1}, merit = ${index + 1} where ${isThem}`);
  }
  const entries = [
    { rank: 1, name: friend.player.name },
    { rank: 2, isMe: true },
  ];
  expect(await boards(true)).toMatchObject(Array(2).fill({ entries, me: { rank: 2 } }));
  skipTime(16 * SECOND);
  expect(await boards(false)).toMatchObject(Array(2).fill({ me: { rank: 3 } }));
});

describe('challenges', () => {
  test('the daily one is one board for all, on which only a first attempt ranks', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2031-03-01T23:59:00Z') });
    const players = await times(3, () => guest());
    const dailies = await Promise.all(players.map((player) => read(player, '/daily')));
    expect(new Set(dailies.map(({ id }) => id)).size).toBe(1);
    expect(dailies[0]).toMatchObject({
      endsAt: Date.parse('2031-03-02'),
      stage: { role: 'normal' },
      entries: [],
    });
    expect(dailies[0]).not.toHaveProperty('seed');
    const path = `/challenges/${dailies[0].id}`;

    const [quitter, finisher, slow] = await Promise.all(
      players.map((player) => start(player, path)),
    );
    expect(new Set([quitter.seed, finisher.seed, slow.seed]).size).toBe(1);
    await quitter.handIn([]);
    const second = await start(players[0], path);
    expect([quitter.home.isRanked, second.home.isRanked]).toEqual([true, false]);
    await Promise.all([second.handIn(), finisher.handIn()]);
    expect(
      (await players[1].post(`${API}/challenges`, { attemptId: finisher.attemptId })).outcome,
    ).toBe('404 not_found');

    skipTime(20 * SECOND);
    const { entries, me } = await read(players[0], '/daily');
    expect(entries.map(({ score }) => score)).toEqual([finisher.expected.score, 0]);
    expect(me).toMatchObject({ rank: 2, score: 0 });
    expect(await read(players[1], '/stats')).toMatchObject({ dailiesPlayed: 1, totalScore: 0 });

    skipTime(60 * SECOND);
    expect((await read(players[0], '/daily')).id).not.toBe(dailies[0].id);
    expect((await players[0].post(`${API}${path}/attempts`)).outcome).toBe('409 challenge_closed');
    expect((await slow.handIn()).body).toEqual(slow.expected);
  });

  test('a friend who gives up without a point is in the standings', async () => {
    const [host, friend] = await times(2, () => guest());
    const { id } = (await host.post(`${API}/challenges`, { campaignId: 1, levelId: 1 })).body;
    await (await start(friend, `/challenges/${id}`)).handIn([]);
    expect((await read(host, `/challenges/${id}`)).entries).toMatchObject([
      { name: friend.player.name, score: 0, isFinished: true },
    ]);
  });

  test('of several first attempts at once, one ranks', async () => {
    const player = await guest();
    const { id } = (await player.post(`${API}/challenges`, { campaignId: 1, levelId: 1 })).body;
    const attempts = await times(4, () => start(player, `/challenges/${id}`));
    expect(attempts.filter(({ home }) => home.isRanked)).toHaveLength(1);
  });

  test("a friend gets a finished attempt's board, even of a level locked to them", async () => {
    const [host, friend] = await times(2, () => guest());
    const { id: campaignId, levelIds, paths } = await quickCampaign({ goal: 3 });
    await win(host, paths[0]);
    const own = await start(host, paths[1]);
    const create = (player, body) =>
      player.post(`${API}/challenges`, body, { 'idempotency-key': 'dare' });
    expect((await create(host, { attemptId: own.attemptId })).outcome).toBe(
      '409 attempt_unfinished',
    );
    expect((await create(friend, { campaignId, levelId: levelIds[1] })).outcome).toBe(
      '403 level_locked',
    );
    await own.handIn();
    const created = await times(2, () => create(host, { attemptId: own.attemptId }));
    expect(created[0].body).toEqual(created[1].body);
    const path = `/challenges/${created[0].body.id}`;

    const theirs = await start(friend, path);
    expect([theirs.seed, theirs.stage]).toEqual([own.seed, own.stage]);
    await theirs.report(theirs.botMoves.slice(0, 1));
    expect(await read(host, path)).toMatchObject({
      creator: host.player.name,
      entries: [
        { rank: 1, isMe: true, score: own.expected.score, isCompleted: true },
        { rank: 2, name: friend.player.name, moveCount: 1, isFinished: false },
      ],
    });
    await theirs.handIn();
    expect((await read(friend, path)).me).toMatchObject({
      rank: 1,
      score: own.expected.score,
      isFinished: true,
    });
    expect((await read(friend, '/stats')).levelsCompleted).toBe(0);
    expect((await friend.get(`${API}/challenges/${randomUUID()}`)).outcome).toBe('404 not_found');
  });
});
