import { beforeEach, expect, test, vi } from 'vitest';
import { commit } from '@/db/commit';
import { refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';

vi.mock('@/db/commit');

let steps;

/** Each read finds the next number, and the first `races` commits lose. */
function run({ races = 0, answerTo = (state) => state } = {}) {
  let reads = 0;
  commit.mockImplementation(async ([write]) => {
    await Promise.resolve();
    steps.push(`commit ${write}`);
    return reads > races;
  });
  return transact({
    read: async () => ++reads,
    settle: (stored) => `settled ${stored}`,
    decide: (state) => ({
      answer: answerTo(state),
      writes: [state],
      publish: () => steps.push(`publish ${state}`),
    }),
  });
}

beforeEach(() => {
  steps = [];
  commit.mockReset();
});

test('a lost race is decided again on a new read, and only what was stored is published', async () => {
  expect(await run({ races: 1 })).toBe('settled 2');
  expect(steps).toEqual(['commit settled 1', 'commit settled 2', 'publish settled 2']);
});

test('what was settled is stored and published though the request is refused', async () => {
  expect(await run({ answerTo: () => refusals.not_friends })).toBe(refusals.not_friends);
  expect(steps).toEqual(['commit settled 1', 'publish settled 1']);
});

test('a request that loses every race is a conflict, and publishes nothing', async () => {
  expect(await run({ races: Infinity })).toBe(refusals.conflict);
  expect(steps.filter((step) => step.startsWith('publish'))).toEqual([]);
});

test('a refusal from the read or the decision commits nothing', async () => {
  const { not_found } = refusals;
  expect(await transact({ read: async () => not_found, decide: () => ({}) })).toBe(not_found);
  expect(await transact({ read: async () => 1, decide: () => not_found })).toBe(not_found);
  expect(commit).not.toHaveBeenCalled();
});
