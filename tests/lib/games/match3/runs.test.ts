import { beforeEach, expect, test, vi } from 'vitest';
import { Runs } from '@/lib/games/match3/client/runs';
import { PRACTICE } from '@/lib/games/match3/content/practice';
import { openScope } from '@/lib/platform/browser/store/page';
import { deviceOf } from '../../../support/browser';

vi.mock('@/lib/platform/browser/store/page');

const failure = (status, code = 'some') => ({ ok: false, status, code, message: 'Why' });
const runOf = (attemptId, levelId, isOver) => ({
  attempt: {
    attemptId,
    seed: 1,
    rulesVersion: 1,
    stage: PRACTICE,
    moves: [],
    home: { campaignId: 1, levelId, nextLevelId: null },
  },
  clockMs: 0,
  isOver,
});
const idsIn = (runs) => runs.all().map(({ attempt }) => attempt.attemptId);

const waitingIn = () => scope.pending('results').map(({ id }) => id);

let request;
let scope;

async function openRuns() {
  const runs = new Runs(new AbortController().signal);
  await runs.send();
  return runs;
}

beforeEach(() => {
  request = vi.fn().mockResolvedValue(failure(0));
  scope = deviceOf({ request }).scope('match3');
  openScope.mockResolvedValue(scope);
});

test('results wait through outages, go oldest first, and leave when accepted or turned down', async () => {
  const runs = await openRuns();
  runs.put(runOf('old', 1, true));
  runs.put(runOf('new', 1, true));
  for (const reply of [
    failure(0),
    failure(503),
    failure(429, 'too_fast'),
    failure(401, 'not_signed_in'),
  ]) {
    request.mockResolvedValue(reply);
    expect([await runs.send(), runs.status.getState().unsent, waitingIn()]).toEqual([
      false,
      'here',
      ['old', 'new'],
    ]);
  }

  request.mockReset().mockResolvedValueOnce({ ok: true }).mockResolvedValueOnce(failure(400));
  expect([await runs.send(), waitingIn()]).toEqual([true, []]);
  expect(request.mock.calls.map(([, , { body }]) => body.attemptId)).toEqual(['old', 'new']);
  expect(runs.status.getState()).toMatchObject({ unsent: null, refusal: { message: 'Why' } });
});

test('a result is displaced neither by a lagging tab nor by later open attempts', async () => {
  vi.useFakeTimers();
  const runs = await openRuns();
  runs.put(runOf('won', 1, true));
  runs.put(runOf('won', 1, false));
  for (const [index, levelId] of [1, 2, 3, 4, 5, 6, 7, 8, 9, 9].entries()) {
    vi.advanceTimersByTime(1);
    runs.put(runOf(String(index), levelId, false));
  }
  expect([idsIn(runs), waitingIn()]).toEqual([[...'97654321'], ['won']]);
});

test('an open attempt keeps the moves of the tab that has made more', async () => {
  const runs = await openRuns();
  const move = { from: { x: 0, y: 0 }, to: { x: 1, y: 0 } };
  const countsKept = [3, 1, 4].map((count) => {
    const run = runOf('open', 1, false);
    runs.put({ ...run, attempt: { ...run.attempt, moves: Array(count).fill(move) } });
    return runs.all()[0].attempt.moves.length;
  });
  expect(countsKept).toEqual([3, 3, 4]);
});

test.each([{ format: 1 }, { format: 2, run: runOf('next', 1, false), playedAt: 1 }])(
  'the unreadable attempt %# is set aside, and not overwritten',
  async (value) => {
    scope.set('attempt/next', value);
    const runs = await openRuns();
    runs.put(runOf('next', 1, false));
    expect(runs.status.getState().wasDamaged).toBe(true);
    expect(scope.names('damaged/').map((name) => scope.get(name))).toEqual([value]);
  },
);

test('a result that was turned down while another page sent it is reported once', async () => {
  const left = new Runs(AbortSignal.abort());
  await left.send();
  left.put(runOf('won', 1, true));
  request.mockResolvedValue(failure(400));
  await scope.device.flush();
  expect((await openRuns()).status.getState().refusal).toMatchObject({ message: 'Why' });
  expect((await openRuns()).status.getState().refusal).toBeNull();
});
