import { beforeEach, expect, test, vi } from 'vitest';
import { api } from '@/lib/games/match3/client/api';
import { Session } from '@/lib/games/match3/client/session';
import { reportPause } from '@/lib/games/match3/client/standings';
import { PRACTICE } from '@/lib/games/match3/content/practice';
import { cellAt } from '@/lib/games/match3/rules/board';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { RULES_VERSION } from '@/lib/games/match3/rules/game';
import { openScope } from '@/lib/platform/browser/store/page';
import { deviceOf } from '../../../support/browser';

vi.mock('@/lib/platform/browser/store/page');
vi.mock('@/lib/games/match3/client/api', async (original) => ({
  ...(await original()),
  api: { start: vi.fn(), reportMoves: vi.fn() },
}));

const home = { challengeId: crypto.randomUUID(), isRanked: true };
const { moves } = playByBot(PRACTICE.level, 1);

let request;
let session;
let reported;

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal('addEventListener', () => undefined);
  request = vi.fn().mockResolvedValue({ ok: true, data: {} });
  openScope.mockResolvedValue(deviceOf({ request }).scope('match3'));
  const attempt = {
    attemptId: crypto.randomUUID(),
    seed: 1,
    rulesVersion: 1,
    stage: PRACTICE,
    moves: [],
    home,
  };
  api.start.mockResolvedValue({ ok: true, data: attempt });
  reported = [];
  api.reportMoves.mockImplementation(async (sent) => ({ ok: reported.push(sent.moves.length) }));
  session = new Session(new AbortController().signal);
  await session.open(home);
});

function makeMoves(count) {
  const { play } = session.store.getState();
  for (const { from, to } of moves.slice(play.moves.length).slice(0, count)) {
    play.swap(cellAt(play.game.board, from), cellAt(play.game.board, to));
    while (play.store.getState().isBusy) {
      play.step(1);
    }
  }
}

test('the first move is reported at once, and quick ones together after the pause', async () => {
  session.setReportPause(3000);
  makeMoves(3);
  // Every event from a rival sets it again.
  session.setReportPause(3000);
  await vi.advanceTimersByTimeAsync(2999);
  expect(reported).toEqual([1]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(reported).toEqual([1, 3]);
});

test('the result does not wait for the pause', async () => {
  session.setReportPause(3000);
  makeMoves(moves.length);
  await vi.advanceTimersByTimeAsync(0);
  expect(request.mock.calls.map(([, , { body }]) => body.moves.length)).toEqual([moves.length]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(reported).toEqual([1]);
});

test('the pause grows with the players in mid-game, and nobody reports unwatched', () => {
  const pauseWith = (playing, hasCompany = true) => {
    const entries = [{ isFinished: true }, ...Array(playing).fill({ isFinished: false })];
    return reportPause({ challenge: { entries }, hasCompany, isLive: true });
  };
  expect([pauseWith(2), pauseWith(10), pauseWith(10, false)]).toEqual([3000, 10_000, null]);
});

test('an attempt of newer rules is not played under the rules of this page', async () => {
  const { attempt } = session.store.getState();
  api.start.mockResolvedValue({
    ok: true,
    data: { ...attempt, rulesVersion: RULES_VERSION + 1 },
  });
  await session.open(home);
  expect(session.store.getState()).toMatchObject({ play: null, failure: { code: 'other_rules' } });
});
