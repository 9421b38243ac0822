import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Session } from '@/lib/games/match3/client/session';
import { campaignFileOf } from '@/lib/games/match3/editor/plans';
import { cellAt } from '@/lib/games/match3/rules/board';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { resultOf } from '@/lib/games/match3/rules/game';
import { UNREACHABLE } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import { Outbox } from '@/lib/platform/browser/store/outbox';
import { openScope } from '@/lib/platform/browser/store/page';
import { MINUTE } from '@/lib/platform/time';
import { deviceOf, ownerOf, stubPage } from '../../../support/browser';
import { admin, guest, serveSite, skipTime } from '../../../support/site';
import { giveBoosters, read, start, win } from './calls';
import { quickPlan } from './plans';

// The page's sessions against the real routes.
vi.mock('@/lib/platform/browser/store/page');
vi.mock('@/lib/platform/browser/player', () => ({ request: vi.fn() }));
serveSite();

const ADMIN = '/api/admin/match3';

let boss;
let player;
let isOffline;

beforeEach(async () => {
  stubPage();
  boss ??= await admin();
  player = await guest();
  isOffline = false;
  request.mockImplementation(async (method, path, { body } = {}) => {
    const reply = isOffline ? undefined : await player.send(method, path, body);
    if (!reply) {
      return UNREACHABLE;
    }
    const { status } = reply;
    return status === 200
      ? { ok: true, data: reply.body }
      : { ok: false, status, ...reply.body.error };
  });
});

const newBrowser = () => deviceOf({ request }, ownerOf(player.player.id));
const stateOf = (session) => session.store.getState();

async function openTab(target, browser = newBrowser()) {
  openScope.mockResolvedValue(browser.scope('match3'));
  const session = new Session(new AbortController().signal);
  await (target ? session.open(target) : session.handIn());
  return session;
}

/** Makes the bot's moves, and gives the result on the board. */
function playOut(session) {
  const { play } = stateOf(session);
  for (const { from, to } of playByBot(play.stage.level, play.seed).moves) {
    play.swap(cellAt(play.game.board, from), cellAt(play.game.board, to));
    while (play.store.getState().isBusy) {
      play.step(1);
    }
  }
  return resultOf(play.game);
}

async function outlookAfterWin(place) {
  const tab = await openTab(place);
  playOut(tab);
  return vi.waitUntil(() => stateOf(tab).outlook, { timeout: 20_000 });
}

async function campaignOf(...names) {
  const details = { name: { en: 'Tabs' }, theme: 'reef' };
  const file = campaignFileOf(
    details,
    names.map((name) => quickPlan(name)),
  );
  const { id } = (await boss.post(`${ADMIN}/campaign-imports`, file)).body;
  const load = async () => (await boss.get(`${ADMIN}/campaigns/${id}`)).body;
  const edit = async (end, body) =>
    boss.post(`${ADMIN}/campaigns/${id}/${end}`, { revision: (await load()).revision, ...body });
  await edit('status', { isActive: true });
  const ids = (await load()).levels.map((level) => level.id);
  return {
    edit,
    ids,
    places: ids.map((levelId) => ({ campaignId: id, levelId })),
    paths: ids.map((levelId) => `/campaigns/${id}/levels/${levelId}`),
  };
}

describe('a level in two tabs', () => {
  const GIVEN_UP = { ok: true, data: { completed: false, score: 0, stars: 0 } };

  test('a win after a restart in the other gets the verdict that was booked', async () => {
    const { places } = await campaignOf('One');
    const [one, other] = [await openTab(places[0]), await openTab(places[0])];
    await other.restart();
    expect(playOut(one).completed).toBe(true);
    await one.handIn();
    expect(stateOf(one)).toMatchObject({ verdict: GIVEN_UP, outlook: null });
    expect(one.runs.status.getState().wasSuperseded).toBe(false);
  });

  test('a booster that the other tab has spent is taken back, and the level goes on', async () => {
    await giveBoosters(player, { shuffle: 1 });
    const one = await openTab((await campaignOf('One')).places[0]);
    const other = await openTab((await campaignOf('Other')).places[0]);
    stateOf(one).play.boost('shuffle');
    await vi.waitUntil(async () => (await read(player, '/boosters')).stock.shuffle === 0, {
      timeout: 20_000,
    });
    stateOf(other).play.boost('shuffle');
    await vi.waitUntil(() => other.runs.status.getState().wasTakenBack, { timeout: 20_000 });
    expect([stateOf(other).play.moves, stateOf(other).play.canBoost('shuffle')]).toEqual([
      [],
      false,
    ]);
    playOut(other);
    await other.handIn();
    expect(stateOf(other).verdict.data.completed).toBe(true);
  });

  test('a tab gets its verdict although the other sent its result', async () => {
    const { places } = await campaignOf('One');
    const browser = newBrowser();
    const one = await openTab(places[0], browser);
    isOffline = true;
    const played = playOut(one);
    await one.handIn();
    expect([stateOf(one).verdict, one.runs.status.getState().unsent]).toEqual([null, 'here']);

    isOffline = false;
    await new Outbox(browser.store, browser.host).flush('');
    await one.handIn();
    expect([stateOf(one).verdict.data, one.runs.status.getState().unsent]).toEqual([played, null]);
  });

  test.each([true, false])('a late win is reported if it was superseded: %s', async (isLate) => {
    const { places } = await campaignOf('One');
    const browser = newBrowser();
    const [one, other] = [await openTab(places[0], browser), await openTab(places[0])];
    isOffline = true;
    playOut(one);
    await one.handIn();
    one.close();
    isOffline = false;
    await (isLate && other.restart());
    await one.handIn();
    expect(one.runs.status.getState().wasSuperseded).toBe(isLate);
  });
});

describe('after a win', () => {
  test('the campaign is finished by the last level to be won, wherever it stands', async () => {
    const { ids, places, paths, edit } = await campaignOf('One', 'Two', 'Three');
    await start(player, paths[0]);
    await edit('order', { ids: [ids[1], ids[2], ids[0]] });
    expect([
      await outlookAfterWin(places[0]),
      await outlookAfterWin(places[1]),
      await outlookAfterWin(places[2]),
      await outlookAfterWin(places[1]),
    ]).toMatchObject([
      { nextLevelId: null, isCampaignFinished: false },
      { nextLevelId: ids[2], isCampaignFinished: false },
      { nextLevelId: ids[0], isCampaignFinished: true },
      { nextLevelId: ids[2], isCampaignFinished: false },
    ]);
  });

  test('the next level is the one that an admin has put there meanwhile', async () => {
    const { ids, places, edit } = await campaignOf('One', 'Two');
    const tab = await openTab(places[0]);
    playOut(tab);
    const copy = (await edit(`levels/${ids[0]}/copy`, { revision: undefined })).body;
    await tab.open({ after: places[0] });
    expect(stateOf(tab).attempt.home.levelId).toBe(copy.id);
  });

  test('a level that was removed meanwhile leads to the current one', async () => {
    const { ids, places, paths, edit } = await campaignOf('One', 'Two', 'Three');
    await win(player, paths[0]);
    const tab = await openTab(places[1]);
    await edit(`levels/${ids[1]}/status`, { revision: 1, isRemoved: true });
    playOut(tab);
    await tab.open({ after: places[1] });
    expect(stateOf(tab).attempt.home.levelId).toBe(ids[2]);
  });
});

test('a try to reconnect does not end the practice that began during it', async () => {
  isOffline = true;
  const tab = await openTab({ campaignId: 1, levelId: 1 });
  const retry = tab.reopen();
  tab.practise();
  await retry;
  expect(stateOf(tab)).toMatchObject({ failure: null, play: expect.anything() });
});

test('a daily that is played over midnight keeps its standings, and can be found again', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2031-03-01T23:59:00Z') });
  player = await guest();
  const { id } = await read(player, '/daily');
  const tab = await openTab({ challengeId: id });

  skipTime(2 * MINUTE);
  expect(await read(player, '/daily')).toMatchObject({ isClosed: false, unfinishedDailyId: id });
  const reloaded = await openTab({ challengeId: id });
  expect(stateOf(reloaded).attempt).toEqual(stateOf(tab).attempt);
  const { score } = playOut(reloaded);
  await reloaded.handIn();
  expect(await read(player, '/daily?day=2031-03-01')).toMatchObject({
    id,
    isClosed: true,
    entries: [{ isMe: true, isFinished: true, score }],
  });
  expect(await read(player, '/daily')).toMatchObject({ unfinishedDailyId: null, me: null });
});
