import { describe, expect, test, vi } from 'vitest';
import { selectPage } from '@/db/listing';
import { gameData } from '@/lib/catalogue/data';
import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import { startRun } from '@/lib/games/dungeon/rules/run';
import { exportSections } from '@/lib/platform/players/export';
import { planMerge } from '@/lib/platform/players/merge';
import { DAY, MINUTE } from '@/lib/platform/time';
import {
  account,
  Client,
  guest,
  outcomesOf,
  PASSWORD,
  serveSite,
  skipTime,
  times,
} from '../../support/site';
import { running } from '../games/connect-four/table';
import {
  dungeonSave,
  playerColumns,
  progressIn,
  raycasterSave,
  save,
  saved,
  signIn,
  sql,
  winLevel,
} from './playing';

serveSite();

const [first, second, third] = BLUEPRINT_IDS;
const soulsOf = async (client) => (await saved(client, 'dungeon/solo')).state.profile.souls;
const setAside = async (client) => (await client.get('/api/profile')).body.setAside;

describe('every table with a player id', () => {
  const id = '00000000-0000-4000-8000-000000000000';
  const textOf = (statement) => statement._prepare().getQuery().sql;
  const SECRETS = ['sessions', 'credentials', 'former_guests'];
  /** Follows from the other tables. */
  const COUNT = 'storage_use';

  test('is merged, but for the secrets and what only an admin can have', async () => {
    const texts = (await planMerge({ guestId: id, accountId: id }, gameData)).map(textOf);
    const writes = texts.filter((text) => !text.includes('with owned'));
    const missed = (await playerColumns()).filter(
      ({ name, column }) =>
        !writes.some((text) => text.includes(`"${name}"`) && text.includes(column)),
    );
    expect(
      missed.filter(({ name }) => ![...SECRETS, COUNT].includes(name)).map(({ column }) => column),
    ).toEqual(['admin_id']);
  });

  test('is exported, but for the secrets and receipts', async () => {
    const texts = Object.values(exportSections(id, gameData))
      .flatMap((lists) => Object.values(lists).flat())
      .map((listing) => textOf(selectPage(listing)))
      .join();
    const missed = (await playerColumns()).filter(({ name }) => !texts.includes(`"${name}"`));
    expect(missed.map(({ name }) => name).sort()).toEqual([...SECRETS, COUNT, 'receipts'].sort());
  });
});

describe('signing in where a guest has played', () => {
  test('keeps the best stars and scores, both histories, all games and all achievements', async () => {
    const owner = await account('Both');
    const own = await winLevel(owner);
    await owner.send('PUT', '/api/raycaster/history', [{ level: 0, variant: 0, timestamp: 5 }]);

    const table = await running([0, 1, 0, 1, 0, 1]);
    const visitor = table.ada;
    const [again, next] = [await winLevel(visitor), await winLevel(visitor, 1)];
    await save(visitor, 'raycaster/current', raycasterSave(3));
    await visitor.send('PUT', '/api/raycaster/history', [
      { level: 0, variant: 0, timestamp: 9 },
      { level: 1, variant: 2, timestamp: 7 },
    ]);
    const { game_id } = (await visitor.post('/api/autobattler/games')).body;

    expect((await signIn(visitor, 'both')).body).toMatchObject({
      player: owner.player,
      mergedGuestId: visitor.player.id,
    });
    expect((await owner.get('/api/match3/campaigns/1/progress')).body).toMatchObject({
      totalScore: Math.max(own.score, again.score) + next.score,
      totalStars: Math.max(own.stars, again.stars) + next.stars,
      levelsCompleted: 2,
    });
    expect((await owner.get('/api/raycaster/history')).body.map((map) => map.timestamp)).toEqual([
      9, 7,
    ]);
    expect(await progressIn(owner, 'raycaster')).toMatchObject({
      level: 4,
      earned: ['cells', 'library'],
    });
    expect((await owner.get(`/api/autobattler/games/${game_id}`)).status).toBe(200);
    expect((await table.drop(owner, 0, 6)).body.ended.player.playerTag).toBe(1);
    expect(await sql(`select from players where id = '${visitor.player.id}'`)).toEqual([]);
  });

  test('adds the souls earned once, joins blueprints, and keeps both saves, which can be swapped', async () => {
    const runOf = (seed, profile) =>
      JSON.parse(JSON.stringify(startRun(seed, 'easy', [profile]).run));
    const mine = { souls: 100, blueprints: [first, second], extensions: 1 };
    const theirs = { souls: 80, blueprints: [second, third], extensions: 0 };
    const owner = await account('Souls');
    await save(owner, 'dungeon/solo', dungeonSave(mine, { easy: 3, hard: 1 }, runOf(1, mine)));
    await save(owner, 'connect-four/local', { whose: 'account' });
    const visitor = await guest();
    await save(visitor, 'dungeon/solo', dungeonSave(theirs, { easy: 7 }, runOf(2, theirs)));
    await save(visitor, 'connect-four/local', { whose: 'guest' });

    const { cookie } = visitor;
    const replies = await times(2, () =>
      new Client().post('/api/account/sign-in', { name: 'Souls', password: PASSWORD }, { cookie }),
    );
    expect(replies.map(({ body }) => body.mergedGuestId)).toEqual([
      visitor.player.id,
      visitor.player.id,
    ]);

    const profile = { souls: 130, blueprints: [first, second, third], extensions: 1 };
    const merged = {
      profile,
      records: { easy: 7, hard: 1 },
      run: { seed: 1, heroes: [{ profile }] },
    };
    expect((await saved(owner, 'dungeon/solo')).state).toMatchObject(merged);
    expect((await progressIn(owner, 'dungeon')).souls).toBe(130);
    expect(await saved(owner, 'connect-four/local')).toEqual({ whose: 'account' });

    for (const { game, slot } of await setAside(owner)) {
      expect((await owner.post(`/api/saves/${game}/${slot}/swap`)).status).toBe(200);
    }
    expect((await saved(owner, 'dungeon/solo')).state).toMatchObject({
      ...merged,
      run: { ...merged.run, seed: 2 },
    });
    expect(await saved(owner, 'connect-four/local')).toEqual({ whose: 'guest' });
    const displaced = (await setAside(owner)).find(({ game }) => game === 'connect-four');
    expect(await saved(owner, `connect-four/${displaced.slot}`)).toEqual({ whose: 'account' });
  });

  test("continues a deleted slot's revisions", async () => {
    const owner = await account('Deleted');
    await save(owner, 'raycaster/quick', { old: true });
    await owner.send('DELETE', '/api/saves/raycaster/quick?revision=1');
    const visitor = await guest();
    await save(visitor, 'raycaster/quick', { old: false });
    await signIn(visitor, 'Deleted');
    expect((await owner.get('/api/saves/raycaster/quick')).body).toMatchObject({
      revision: 3,
      data: { old: false },
    });
  });

  test('never merges one account into another, nor on a wrong password', async () => {
    const [one, visitor] = [await account('One'), await guest()];
    await account('Other');
    await save(one, 'dungeon/a', {});
    expect((await signIn(visitor, 'One', 'wrong')).status).toBe(401);
    expect((await visitor.post('/api/guest')).body.player).toEqual(visitor.player);
    expect((await signIn(one, 'Other')).body.mergedGuestId).toBeNull();
    expect((await one.get('/api/saves/dungeon')).body).toEqual([]);
  });
});

describe("late writes in the guest's name", () => {
  test('reach the account, by the old cookie or by the id, and count souls once', async () => {
    const owner = await account('Late');
    await save(owner, 'dungeon/solo', dungeonSave({ souls: 100 }));
    const visitor = await guest();
    await save(visitor, 'dungeon/solo', dungeonSave({ souls: 80 }));
    await save(visitor, 'raycaster/quick', { step: 1 });
    const oldCookie = { cookie: visitor.cookie };
    const oldId = { 'x-player-id': visitor.player.id };
    await signIn(visitor, 'Late');

    expect((await save(new Client(), 'raycaster/quick', { step: 2 }, 1, oldCookie)).body).toEqual({
      revision: 2,
    });
    expect(await saved(owner, 'raycaster/quick')).toEqual({ step: 2 });
    const later = () => save(visitor, 'dungeon/solo', dungeonSave({ souls: 95 }), 1, oldId);
    expect(outcomesOf(await times(3, later))).toEqual(['200', '200', '200']);
    expect(await soulsOf(owner)).toBe(145);

    await save(owner, 'raycaster/quick', { step: 'own' }, 2);
    await save(visitor, 'raycaster/quick', { step: 3 }, 2, oldId);
    expect(await saved(owner, 'raycaster/quick')).toEqual({ step: 'own' });
    const { slot } = (await setAside(owner)).find(({ game }) => game === 'raycaster');
    expect(await saved(owner, `raycaster/${slot}`)).toEqual({ step: 3 });
  });

  test('none is lost while the merge is under way', async () => {
    vi.stubEnv('RATE_LIMITS', 'off');
    const owner = await account('Racing');
    const visitor = await guest();
    const headers = { cookie: visitor.cookie };
    let isMerged = false;
    const signingIn = signIn(visitor, 'Racing').then(({ status }) => {
      isMerged = true;
      return status;
    });
    const written = await times(3, async (writer) => {
      let revision = 0;
      for (let isLast = false; !isLast; revision++) {
        isLast = isMerged;
        const reply = await save(
          new Client(),
          `dungeon/slot${writer}`,
          { revision },
          revision,
          headers,
        );
        expect(reply.outcome).toBe('200');
      }
      return revision;
    });
    expect(await signingIn).toBe(200);
    expect((await owner.get('/api/saves/dungeon')).body.map(({ revision }) => revision)).toEqual(
      written,
    );
  });

  test('the old cookie opens nothing but games, and only briefly; the id helps no stranger', async () => {
    await account('Guarded');
    const visitor = await guest();
    const headers = { cookie: visitor.cookie };
    await signIn(visitor, 'Guarded');
    const statusOf = async (path, sent = headers, client = new Client()) =>
      (await client.get(path, sent)).status;

    expect(await statusOf('/api/match3/stats')).toBe(200);
    for (const path of [
      '/api/account/export',
      '/api/friends',
      '/api/profile',
      '/api/admin/audit',
    ]) {
      expect(await statusOf(path)).toBe(401);
    }
    expect(
      await statusOf('/api/match3/stats', { 'x-player-id': visitor.player.id }, await guest()),
    ).toBe(401);
    skipTime(16 * MINUTE);
    expect(await statusOf('/api/match3/stats')).toBe(401);
  });
});

describe('achievements', () => {
  test('there are at least 30, and some in every game', async () => {
    const { games } = (await (await guest()).get('/api/profile')).body;
    expect(games.filter(({ achievements }) => achievements.length > 0)).toHaveLength(5);
    expect(games.flatMap(({ achievements }) => achievements).length).toBeGreaterThanOrEqual(30);
  });

  test('land with the result, are told once and in the language asked for, and stay', async () => {
    const client = await guest();
    expect((await winLevel(client)).headers.has('x-news')).toBe(true);
    expect((await client.post('/api/guest')).headers.has('x-news')).toBe(true);
    const news = () => client.post('/api/profile/news', {}, { 'accept-language': 'de' });
    expect((await news()).body.achievements).toMatchObject([
      { game: 'match3', title: 'Erstes Funkeln' },
    ]);
    expect((await news()).body.achievements).toEqual([]);

    expect(
      (await save(client, 'dungeon/solo', dungeonSave({ souls: 500 }, { hard: 2 }))).headers.has(
        'x-news',
      ),
    ).toBe(true);
    expect(
      (await save(client, 'dungeon/solo', dungeonSave({ souls: 3 }), 1)).headers.has('x-news'),
    ).toBe(false);
    expect(await progressIn(client, 'dungeon')).toMatchObject({
      souls: 500,
      earned: ['secondFloor', 'souls'],
    });
  });

  test("an auto-battler game's end earns one", async () => {
    const client = await guest();
    const { game_id } = (await client.post('/api/autobattler/games')).body;
    const next = () => client.post(`/api/autobattler/games/${game_id}/action`, { action: 'next' });
    while ((await next()).body.phase !== 'finished') {
      // Without buying a unit, that takes some twenty rounds.
    }
    expect(await progressIn(client, 'autobattler')).toMatchObject({
      plays: 1,
      finished: 1,
      earned: expect.arrayContaining(['firstGame']),
    });
  });
});

describe("one's own data", () => {
  test('is exported without secrets, and deleted from every table', async () => {
    const table = await running([0]);
    const { ada, bo } = table;
    await ada.post('/api/account/sign-up', { name: 'Leaving', password: PASSWORD });
    await winLevel(ada);
    await save(ada, 'dungeon/solo', dungeonSave({ souls: 7 }));
    await ada.post('/api/autobattler/games');
    await ada.post('/api/friends', { id: bo.player.id });

    const { body } = await ada.get('/api/account/export');
    expect(body).toMatchObject({
      format: 1,
      player: { name: 'Leaving' },
      site: { saves: [{ data: dungeonSave({ souls: 7 }) }], contacts: [{ name: bo.player.name }] },
      match3: { levels: [{ wins: 1 }] },
      'connect-four': { games: [{ id: table.id }] },
    });
    expect(body.autobattler.games).toEqual([
      expect.not.objectContaining({ state: expect.anything() }),
    ]);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`${bo.player.id}|password|token`, 'i'));

    expect((await ada.post('/api/account/delete', { password: 'wrong' })).outcome).toBe(
      '403 wrong_password',
    );
    expect((await ada.post('/api/account/delete', { password: PASSWORD })).outcome).toBe('200');
    for (const { table: name, column } of await playerColumns()) {
      expect(await sql(`select from ${name} where ${column} = '${ada.player.id}'`)).toEqual([]);
    }
    expect((await table.read(bo)).players.map(({ name }) => name)).not.toContain('Ada');
    expect((await account('Leaving')).player.isGuest).toBe(false);
  });
});

test('a day played as a guest on a new device counts as a return', async () => {
  const known = await account('Returner');
  await winLevel(known);
  skipTime(DAY);
  const device = await guest();
  await winLevel(device);
  await signIn(device, 'Returner');
  const days = await sql(
    `select is_returning from active_days where player_id = '${known.player.id}' order by day`,
  );
  expect(days.map(({ is_returning }) => is_returning)).toEqual([false, true]);
});
