import { beforeEach, expect, test, vi } from 'vitest';
import { Runs } from '@/lib/games/match3/client/runs';
import { PRACTICE } from '@/lib/games/match3/content/practice';
import { ownerOfCopies, request } from '@/lib/platform/browser/player';

vi.mock('@/lib/platform/browser/player');

const KEY = 'spielkiste.match3.runs.ada';
const failure = (status) => ({ ok: false, status, code: 'some', message: 'Why' });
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

let stored;

async function openRuns(owner = { id: 'ada', resetCount: 0 }) {
  ownerOfCopies.mockResolvedValue(owner);
  const runs = new Runs();
  await runs.send();
  return runs;
}

beforeEach(() => {
  stored = new Map();
  request.mockReset().mockResolvedValue(failure(0));
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});

test('results wait through outages, go oldest first, and leave when accepted or turned down', async () => {
  const runs = await openRuns();
  runs.put(runOf('old', 1, true));
  runs.put(runOf('new', 1, true));
  for (const status of [0, 503, 429, 401]) {
    request.mockResolvedValue(failure(status));
    expect([await runs.send(), runs.status.getState().unsent, idsIn(runs)]).toEqual([
      false,
      'here',
      ['new', 'old'],
    ]);
  }

  request.mockReset().mockResolvedValueOnce({ ok: true }).mockResolvedValueOnce(failure(400));
  expect([await runs.send(), idsIn(runs)]).toEqual([true, []]);
  expect(request.mock.calls.map(([, , { body }]) => body.attemptId)).toEqual(['old', 'new']);
  expect(runs.status.getState()).toMatchObject({ unsent: null, refusal: { message: 'Why' } });
});

test('a result is displaced neither by a lagging tab nor by later open attempts', async () => {
  const runs = await openRuns();
  runs.put(runOf('won', 1, true));
  runs.put(runOf('won', 1, false));
  for (const [index, levelId] of [1, 2, 3, 4, 5, 6, 7, 8, 9, 9].entries()) {
    runs.put(runOf(String(index), levelId, false));
  }
  expect(idsIn(runs)).toEqual([...'97654321', 'won']);
  expect(runs.all().at(-1).isOver).toBe(true);
});

test('runs reach neither another player nor the time after a reset', async () => {
  (await openRuns()).put(runOf('won', 1, true));
  expect(idsIn(await openRuns({ id: 'bo', resetCount: 0 }))).toEqual([]);
  expect(idsIn(await openRuns({ id: 'ada', resetCount: 1 }))).toEqual([]);
  expect(request).not.toHaveBeenCalled();
});

test.each(['{"format": 1, "runs"', '{"format": 2, "resetCount": 0, "runs": []}'])(
  '%s is set aside, and not overwritten',
  async (text) => {
    stored.set(KEY, text);
    const runs = await openRuns();
    runs.put(runOf('next', 1, false));
    expect(runs.status.getState().wasDamaged).toBe(true);
    expect([...stored]).toContainEqual([expect.stringContaining(`${KEY}.damaged-`), text]);
  },
);
