import { beforeEach, describe, expect, test, vi } from 'vitest';
import { campaignFileOf } from '@/lib/games/match3/editor/plans';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { DAY, SECOND } from '@/lib/platform/time';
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
import { move } from './boards';
import { API, read, sql, start, win } from './calls';
import { quickPlan, scorePlan } from './plans';

serveSite();
const ADMIN = '/api/admin/match3';
const DETAILS = {
  name: { de: 'Höhlen', en: '' },
  description: { de: '', en: 'Deep' },
  theme: 'reef',
};

let boss;
beforeEach(async () => {
  boss ??= await admin();
});

const post = (path, body, headers) => boss.post(`${ADMIN}/${path}`, body, headers);
const get = async (path) => (await boss.get(`${ADMIN}/${path}`)).body;

/** An imported campaign, with edits that name the latest revision unless told otherwise. */
async function campaignOf(plans, isActive = true) {
  const { id } = (await post('campaign-imports', campaignFileOf(DETAILS, plans))).body;
  const load = () => get(`campaigns/${id}`);
  const edit = async (end, body) =>
    post(`campaigns/${id}/${end}`, { revision: (await load()).revision, ...body });
  const editLevel = async (levelId, end, body) => {
    const { revision } = (await load()).levels.find((level) => level.id === levelId);
    return edit(`levels/${levelId}${end}`, { revision, ...body });
  };
  await (isActive && edit('status', { isActive }));
  const ids = (await load()).levels.map((level) => level.id);
  const path = `/campaigns/${id}`;
  return { id, ids, path, load, edit, editLevel, at: (levelId) => `${path}/levels/${levelId}` };
}

const quickCampaign = (...names) => campaignOf(names.map((name) => quickPlan(name)));
const namesIn = async (player, path) => (await read(player, path)).levels.map(({ name }) => name);

describe('campaigns', () => {
  test('go from draft to active to inactive, with one language standing in for the other', async () => {
    const player = await guest();
    const created = await times(3, () => post('campaigns', DETAILS, { 'idempotency-key': 'new' }));
    const [{ id }] = created.map(({ body }) => body);
    expect(created.map(({ body }) => body.id)).toEqual([id, id, id]);
    const setActive = (revision, isActive) =>
      post(`campaigns/${id}/status`, { revision, isActive });
    const shown = async () => (await read(player, '/campaigns')).find((one) => one.id === id);

    expect((await setActive(1, true)).outcome).toBe('400 campaign_empty');
    await post(`campaigns/${id}/levels`, { plan: quickPlan('One') });
    expect((await get('campaigns')).at(-1)).toMatchObject({ id, status: 'draft', levelCount: 1 });
    expect(await shown()).toBeUndefined();
    await setActive(2, true);
    expect(await shown()).toEqual({
      id,
      name: 'Höhlen',
      description: 'Deep',
      theme: 'reef',
      difficulty: 'medium',
    });
    await setActive(3, false);
    expect([await shown(), (await get(`campaigns/${id}`)).status]).toEqual([undefined, 'inactive']);
    expect((await post(`campaigns/${id}/discard`, { revision: 4 })).outcome).toBe(
      '400 not_a_draft',
    );

    const log = await sql(`select summary->>'en' as text from audit_entries
      where action like 'match3.%' order by id`);
    expect(log.map(({ text }) => text)).toEqual([
      'Created a campaign · Höhlen',
      'Added a level · Höhlen · One',
      'Activated a campaign · Höhlen',
      'Deactivated a campaign · Höhlen',
    ]);
  });

  test('are ordered, and a draft can be deleted', async () => {
    const draft = await campaignOf([quickPlan('One')], false);
    const order = async () => (await get('campaigns')).map(({ id }) => id);
    const previous = await order();
    const ids = [2, 1, ...previous.slice(2)];
    expect((await post('campaign-order', { previous, ids: [1, 1, ...ids.slice(2)] })).status).toBe(
      409,
    );
    await post('campaign-order', { previous, ids });
    expect(await read(await guest(), '/current')).toEqual({ campaignId: 2, levelId: 31 });
    expect((await post('campaign-order', { previous, ids: previous })).status).toBe(409);
    await post('campaign-order', { previous: ids, ids: previous });

    await draft.edit('discard');
    expect(await order()).toEqual(previous.slice(0, -1));
  });

  test('of two edits from one revision, one is stored and the other is told', async () => {
    const { id, ids, load, editLevel } = await quickCampaign('One', 'Two');
    const { revision } = await load();
    const twice = (end, bodyOf) =>
      times(2, (index) => post(`campaigns/${id}/${end}`, bodyOf(index)));
    const levels = await twice(`levels/${ids[0]}`, (index) => ({
      revision: 1,
      plan: quickPlan(`Try ${index}`, index + 2),
    }));
    const texts = await twice('details', (index) => ({
      ...DETAILS,
      name: { en: `No. ${index}` },
      revision,
    }));

    const winnerOf = (replies) => replies.findIndex(({ status }) => status === 200);
    expect([levels, texts].map(outcomesOf)).toEqual(Array(2).fill(['200', '409 edited_meanwhile']));
    const stored = await load();
    expect(stored.name.en).toBe(`No. ${winnerOf(texts)}`);
    expect(stored.levels[0].plan).toEqual(
      quickPlan(`Try ${winnerOf(levels)}`, winnerOf(levels) + 2),
    );
    expect((await editLevel(ids[0], '/status', { revision: 1, isRemoved: true })).status).toBe(409);
    expect((await editLevel(ids[1], '', { revision: 1, plan: quickPlan('Own') })).status).toBe(200);
  });

  test('a file that is no JSON is refused with its line, and an unknown objective with the choices', async () => {
    const text = JSON.stringify(campaignFileOf(DETAILS, [quickPlan('One')]), null, 2);
    const messageFor = async (body, headers) =>
      (await post('campaign-imports', body, headers)).body.error.message;
    expect(await messageFor(text.replace('"version"', '// Mine\n  "version"'))).toContain(
      'line 3, column 3',
    );
    expect(await messageFor(text.replace('"Deep"', '"Deep",'))).toContain('line 11, column 3');
    expect(
      await messageFor(text.replace('"moves"', '"move"'), { 'accept-language': 'de' }),
    ).toMatch(/levels\.0\.objectives\.0\.type.*"moves".*"collect"/);
  });

  test('an export comes back whole, and a bad file names its field and stores nothing', async () => {
    const file = await get('campaigns/3/export');
    file.levels[0].objectives[0].description = { de: 'Schaff das!', en: '' };
    const { id } = (await post('campaign-imports', file)).body;
    expect(await get(`campaigns/${id}/export`)).toEqual(file);

    const refusalOf = async (change) => {
      const levels = [quickPlan('One'), { ...quickPlan('Two'), ...change }];
      const reply = await post(
        'campaign-imports',
        { ...file, levels },
        { 'accept-language': 'de' },
      );
      return reply.body.error.message;
    };
    expect(await refusalOf({ gemKinds: 9 })).toMatch(/levels\.1\.gemKinds.*höchstens/);
    expect(await refusalOf({ moveLimit: null })).toMatch(/levels\.1\.moveLimit.*braucht ein Limit/);
    expect((await get('campaigns')).at(-1).id).toBe(id);
  });
});

describe('levels', () => {
  test('one that the bot never wins needs a confirmation on every way in', async () => {
    const { ids, load, edit, editLevel } = await quickCampaign('One');
    const plan = scorePlan('Hopeless');
    const ways = (more) =>
      Promise.all([
        edit('levels', { plan, winningSeeds: [5], ...more }),
        editLevel(ids[0], '', { plan, ...more }),
        post('campaign-imports', {
          ...campaignFileOf(DETAILS, [quickPlan('Fine'), plan]),
          ...more,
        }),
      ]);
    const refused = await ways({});
    expect(outcomesOf(refused)).toEqual(Array(3).fill('400 bot_never_wins'));
    expect(refused[2].body.error.message).toContain('of: Hopeless.');
    expect(outcomesOf(await ways({ confirmsUnbeaten: true }))).toEqual(Array(3).fill('200'));

    await editLevel(ids[0], '', { plan: quickPlan('Mended') });
    expect((await load()).levels.map(({ isUnbeaten }) => isUnbeaten)).toEqual([false, true]);
  });

  test('copying and ordering lock nothing that was won, and the new level comes next', async () => {
    const player = await guest();
    const { id, ids, path, at, edit, editLevel } = await quickCampaign('One', 'Two');
    await win(player, at(ids[0]));
    await win(player, at(ids[1]));
    const copy = (await editLevel(ids[0], '/copy')).body.id;
    const added = (await edit('levels', { plan: quickPlan('New') })).body.id;
    expect(await namesIn(player, path)).toEqual(['One', 'One', 'Two', 'New']);
    expect((await edit('order', { ids })).outcome).toBe('409 edited_meanwhile');
    await edit('order', { ids: [added, copy, ids[1], ids[0]] });

    expect(await namesIn(player, path)).toEqual(['New', 'One', 'Two', 'One']);
    expect(await read(player, '/current')).toEqual({ campaignId: id, levelId: added });
    expect(await read(player, '/stats')).toMatchObject({
      levelsCompleted: 2,
      campaignsCompleted: 0,
    });
    const opens = (levelId) => player.post(`${API}${at(levelId)}/attempts`);
    const replies = await Promise.all([added, copy, ...ids].map(opens));
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 200, 200]);
  });

  test('a removed one leaves the totals, and comes back with all its results', async () => {
    const player = await guest();
    const { ids, path, at, editLevel } = await quickCampaign('One', 'Two', 'Three');
    const setRemoved = (levelId, isRemoved) => editLevel(levelId, '/status', { isRemoved });
    const first = await win(player, at(ids[0]));
    await win(player, at(ids[1]));
    const before = await read(player, `${path}/progress`);

    await setRemoved(ids[1], true);
    expect(await namesIn(player, path)).toEqual(['One', 'Three']);
    const totals = { totalScore: first.score, totalStars: first.stars };
    expect(await read(player, `${path}/progress`)).toMatchObject({
      ...totals,
      levels: [{ wins: 1 }],
    });
    expect((await read(player, `${path}/leaderboard`)).me).toMatchObject(totals);
    expect((await read(player, '/current')).levelId).toBe(ids[2]);
    expect((await player.post(`${API}${at(ids[1])}/attempts`)).outcome).toBe('404 not_found');
    await setRemoved(ids[2], true);
    expect(await read(player, '/stats')).toMatchObject({ ...totals, campaignsCompleted: 1 });
    expect((await setRemoved(ids[0], true)).outcome).toBe('400 campaign_empty');

    await setRemoved(ids[1], false);
    expect(await read(player, `${path}/progress`)).toEqual(before);
  });

  test('one that was removed and restored can be saved by an editor that had it open', async () => {
    const { ids, load, edit, editLevel } = await quickCampaign('One', 'Two');
    const [{ revision }] = (await load()).levels;
    await editLevel(ids[0], '/status', { isRemoved: true });
    await editLevel(ids[0], '/status', { isRemoved: false });
    const save = () => edit(`levels/${ids[0]}`, { revision, plan: quickPlan('Mine') });
    expect([(await save()).outcome, (await save()).outcome]).toEqual([
      '200',
      '409 edited_meanwhile',
    ]);
  });

  test('an open attempt outlasts an edit, a removal and a deactivation, also over a reload', async () => {
    const player = await guest();
    const { id, ids, path, at, edit, editLevel } = await quickCampaign('One', 'Two');
    const attempt = await start(player, at(ids[0]));
    await editLevel(ids[0], '', { plan: { ...quickPlan('Other', 5), gemKinds: 7 } });
    await editLevel(ids[0], '/status', { isRemoved: true });
    await edit('status', { isActive: false });

    expect(await read(player, '/current')).toEqual({ campaignId: id, levelId: ids[0] });
    const { attemptId, stage, expected } = attempt;
    const { campaign: _withdrawn, ...home } = attempt.home;
    expect(await start(player, at(ids[0]), { resume: true })).toMatchObject({
      attemptId,
      stage,
      home,
    });
    expect((await attempt.handIn()).body).toEqual(expected);
    expect((await read(player, '/current')).campaignId).toBe(1);

    await edit('status', { isActive: true });
    expect((await read(player, `${path}/progress`)).totalScore).toBe(0);
    await editLevel(ids[0], '/status', { isRemoved: false });
    expect((await read(player, `${path}/progress`)).totalScore).toBe(expected.score);
  });

  test('wins that race with removals are counted once', async () => {
    const players = await times(6, () => guest());
    const { ids, path, at, editLevel } = await quickCampaign('One', 'Two');
    const attempts = await Promise.all(players.map((player) => start(player, at(ids[0]))));
    const toggles = (async () => {
      await editLevel(ids[0], '/status', { isRemoved: true });
      await editLevel(ids[0], '/status', { isRemoved: false });
    })();
    for (const { handIn } of attempts) {
      await handIn();
    }
    await toggles;
    const totals = await Promise.all(players.map((player) => read(player, `${path}/progress`)));
    expect(totals).toMatchObject(
      attempts.map(({ expected }) => ({ totalScore: expected.score, levelsCompleted: 1 })),
    );
  });

  test("a guest's result on a removed level stays out of the account's totals", async () => {
    const visitor = await guest();
    const { ids, path, at, editLevel } = await quickCampaign('One', 'Two');
    const { score } = await win(visitor, at(ids[0]));
    await editLevel(ids[0], '/status', { isRemoved: true });
    await account('Merger');
    await visitor.post('/api/account/sign-in', { name: 'Merger', password: PASSWORD });
    expect((await read(visitor, `${path}/progress`)).totalScore).toBe(0);
    await editLevel(ids[0], '/status', { isRemoved: false });
    expect((await read(visitor, `${path}/progress`)).totalScore).toBe(score);
  });

  test('the daily challenge draws none that is removed or unbeaten, and keeps its own', async () => {
    await sql('update match3.match3_campaigns set is_active = false');
    const { ids, edit, editLevel } = await campaignOf([
      quickPlan('Gone'),
      { ...quickPlan('Fine'), role: 'peak' },
    ]);
    await edit('levels', { plan: scorePlan('Hopeless'), confirmsUnbeaten: true });
    await editLevel(ids[0], '/status', { isRemoved: true });
    const player = await guest();
    const daily = async () => (await read(player, '/daily')).stage;
    expect(await daily()).toMatchObject({ name: { en: 'Fine' }, number: 1 });
    await editLevel(ids[1], '', { plan: quickPlan('Renamed') });
    expect((await daily()).name.en).toBe('Fine');
    skipTime(DAY + SECOND);
    expect((await daily()).name.en).toBe('Renamed');
    await sql('update match3.match3_campaigns set is_active = true where id <= 4');
  });
});

describe("a player's own level", () => {
  const plan = quickPlan('<b>Mine</b>', 3);
  const { moves, game } = playByBot(plan, 77);
  const share = (player, change, headers) =>
    player.post(`${API}/own-levels`, { plan, theme: 'frost', seed: 77, moves, ...change }, headers);

  const awardsOf = async ({ player }) =>
    (await sql(`select name from achievements where player_id = '${player.id}'`)).map(
      ({ name }) => name,
    );

  test('is shared only with moves that win it, and on that board', async () => {
    const [author, friend] = await times(2, () => guest());
    expect(
      outcomesOf([
        await share(author, { moves: [move(0, 0, 3, 3)] }),
        await share(author, { plan: { ...plan, objectives: [] } }),
        await share(author, { moves: moves.slice(0, 2) }),
        await share(author, { plan: quickPlan('Harder', 4) }),
      ]),
    ).toEqual(['400 illegal_move', '400 invalid_plan', '400 not_won', '400 not_won']);
    const replies = await times(2, () => share(author, {}, { 'idempotency-key': 'once' }));
    const path = `/challenges/${replies[0].body.id}`;

    const attempt = await start(friend, path);
    expect([attempt.seed, attempt.stage.theme]).toEqual([77, 'frost']);
    await attempt.handIn();
    expect(await read(friend, path)).toMatchObject({
      creator: author.player.name,
      isMine: false,
      authorScore: game.tally.score,
      entries: [{ isMe: true, isCompleted: true }],
    });
    expect(await read(author, '/own-levels')).toMatchObject([
      { id: replies[1].body.id, players: 1, winners: 1 },
    ]);
    expect(await read(friend, '/own-levels')).toEqual([]);
    expect([await awardsOf(author), await awardsOf(friend)]).toEqual([
      ['firstOwnLevel'],
      ['othersLevel'],
    ]);
  });

  test('can be withdrawn by its author alone, who may share fifty', async () => {
    vi.stubEnv('RATE_LIMITS', 'off');
    const [author, stranger] = await times(2, () => guest());
    const { id } = (await share(author)).body;
    await sql(`insert into match3.match3_challenges (id, creator_id, stage, seed, rules_version, author_score, created_at)
      select gen_random_uuid(), creator_id, stage, seed, 1, 1, now()
      from match3.match3_challenges, generate_series(1, 49) where id = '${id}'`);
    const withdraw = (player) => player.send('DELETE', `${API}/own-levels/${id}`);

    expect((await share(author, { theme: 'reef' })).outcome).toBe('400 too_many_shared');
    expect((await withdraw(stranger)).status).toBe(404);
    expect(outcomesOf([await withdraw(author), await withdraw(author)])).toEqual(['200', '200']);
    expect((await stranger.get(`${API}/challenges/${id}`)).status).toBe(404);
    expect((await share(author, { theme: 'reef' })).status).toBe(200);
  });

  test('keeps its one link, however often and however simultaneously it is shared', async () => {
    const author = await guest();
    const replies = [...(await times(3, () => share(author))), await share(author)];
    const [{ id }, ...others] = await read(author, '/own-levels');
    expect([replies.map(({ body }) => body.id), others]).toEqual([Array(4).fill(id), []]);
    expect((await share(author, { theme: 'reef' })).body.id).not.toBe(id);
  });

  test('never ranks its author, not even one who played it as a guest', async () => {
    const author = await account('Cutter');
    const path = `/challenges/${(await share(author)).body.id}`;
    const own = await start(author, path);
    expect([own.home.isRanked, (await own.handIn()).body.completed]).toEqual([false, true]);
    expect(await read(author, path)).toMatchObject({ entries: [], me: null });

    const elsewhere = await guest();
    await win(elsewhere, path);
    await elsewhere.post('/api/account/sign-in', { name: 'Cutter', password: PASSWORD });
    expect(await read(author, path)).toMatchObject({ entries: [], me: null });
    expect(await read(author, '/own-levels')).toMatchObject([{ players: 0, winners: 0 }]);
  });

  test('is reported in its own words, and taken down without breaking an attempt', async () => {
    const [author, reporter] = await times(2, () => guest());
    const { id } = (await share(author)).body;
    const path = `/challenges/${id}`;
    const attempt = await start(reporter, path);
    await times(2, () => reporter.post(`${API}/own-levels/${id}/reports`, { note: ' Rude ' }));
    expect(await sql('select player_id, quote, note, path from reports')).toEqual([
      { player_id: author.player.id, quote: '<b>Mine</b>', note: 'Rude', path: `/match3${path}` },
    ]);

    expect((await post(`own-levels/${id}/take-down`)).status).toBe(200);
    expect((await post(`own-levels/${(await read(author, '/daily')).id}/take-down`)).status).toBe(
      404,
    );
    expect(
      await sql(`select player_id from audit_entries where action = 'match3.levelTakenDown'`),
    ).toEqual([{ player_id: author.player.id }]);
    expect((await author.post(`${API}${path}/attempts`)).status).toBe(404);
    expect(await read(author, '/own-levels')).toEqual([]);
    expect((await start(reporter, path, { resume: true })).attemptId).toBe(attempt.attemptId);
    expect((await attempt.handIn()).body).toEqual(attempt.expected);
  });

  test('goes when its author deletes their data', async () => {
    const author = await guest();
    const { id } = (await share(author)).body;
    expect((await author.post('/api/account/delete')).status).toBe(200);
    expect(await sql(`select id from match3.match3_challenges where id = '${id}'`)).toEqual([]);
  });
});
