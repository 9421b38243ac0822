import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { api } from '@/lib/games/match3/client/api';
import { isWatched, Standings } from '@/lib/games/match3/client/standings';
import { listen } from '@/lib/platform/browser/channel';
import { MINUTE, SECOND } from '@/lib/platform/time';

vi.mock('@/lib/games/match3/client/api', () => ({ api: { challenge: vi.fn() } }));
vi.mock('@/lib/platform/browser/channel', () => ({ listen: vi.fn() }));

const rival = { attemptId: 'a', isMe: false, isFinished: false, moveCount: 1, score: 60 };

beforeEach(() => {
  vi.clearAllMocks();
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal('addEventListener', () => undefined);
});
afterEach(() => vi.useRealTimers());

async function opened(endsAt) {
  api.challenge.mockResolvedValue({ ok: true, data: { id: 'c', endsAt, entries: [rival] } });
  const life = new AbortController();
  const standings = new Standings('c', life.signal);
  vi.useFakeTimers();
  await standings.refresh();
  await vi.dynamicImportSettled();
  return { standings, life };
}

async function readsDuring(ms) {
  api.challenge.mockClear();
  await vi.advanceTimersByTimeAsync(ms);
  return api.challenge.mock.calls.length;
}

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

test('a shared challenge is polled only while the relay is down and the page is visible', async () => {
  const { standings, life } = await opened(null);
  const [[, { onLive }]] = listen.mock.calls;
  expect(await readsDuring(10 * SECOND)).toBe(2);
  expect(isWatched(standings.store.getState())).toBe(true);

  onLive(true);
  expect(await readsDuring(MINUTE)).toBe(0);
  expect(isWatched(standings.store.getState())).toBe(false);
  onLive(false);
  expect(await readsDuring(10 * SECOND)).toBe(2);

  setHidden(true);
  expect(await readsDuring(MINUTE)).toBe(0);
  setHidden(false);
  expect(await readsDuring(10 * SECOND)).toBe(2);
  life.abort();
  expect(await readsDuring(MINUTE)).toBe(0);
});

test.each(['before', 'after'])(
  'a player is not their own rival when the event comes %s the answer to their start',
  async (order) => {
    const { standings } = await opened(null);
    const [[, { onEvent }]] = listen.mock.calls;
    const steps = [
      () =>
        onEvent('StandingChanged', {
          attemptId: 'mine',
          isFinished: false,
          moveCount: 0,
          score: 0,
        }),
      () => standings.setOwnAttempt('mine'),
    ];
    for (const step of order === 'before' ? steps : steps.toReversed()) {
      step();
    }
    const rivals = () => standings.store.getState().challenge.entries.filter(({ isMe }) => !isMe);
    expect(rivals()).toMatchObject([rival]);
    // An answer from before the start, which the event has overtaken.
    await standings.refresh();
    expect(rivals()).toMatchObject([rival]);
    expect(standings.store.getState().challenge.me.attemptId).toBe('mine');
  },
);

test('a daily challenge, which has no channel, is not polled', async () => {
  await opened(1);
  expect(await readsDuring(MINUTE)).toBe(0);
});
