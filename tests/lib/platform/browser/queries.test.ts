import { onlineManager, QueryObserver } from '@tanstack/react-query';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { UNREACHABLE } from '@/lib/platform/browser/http';
import { usePlayer } from '@/lib/platform/browser/player';
import { optionsFor, queryClient } from '@/lib/platform/browser/queries';

const become = (id) => usePlayer.setState({ player: id && { id } });
const ownId = async () => ({ ok: true, data: usePlayer.getState().player?.id ?? 'nobody' });
const settled = () => vi.advanceTimersByTimeAsync(60_000);

/** Reads as a component does. */
function show(load) {
  const observer = new QueryObserver(queryClient, optionsFor({ key: ['some'], load }));
  const leave = observer.subscribe(() => undefined);
  onTestFinished(leave);
  return { result: () => observer.getCurrentResult(), leave };
}

beforeEach(() => {
  vi.useFakeTimers();
  queryClient.clear();
  become('ada');
});

test('without a network a read fails, once, and does not wait', async () => {
  onlineManager.setOnline(false);
  onTestFinished(() => onlineManager.setOnline(true));
  const load = vi.fn(async () => UNREACHABLE);
  const { result } = show(load);
  await settled();
  expect(result()).toMatchObject({ data: undefined, error: { failure: UNREACHABLE } });
  expect(load).toHaveBeenCalledOnce();
});

test("a player's answers go the moment that the player does", async () => {
  const { result } = show(ownId);
  await settled();
  expect(result().data).toBe('ada');
  become('bo');
  expect(result().data).toBeUndefined();
  await settled();
  expect(result().data).toBe('bo');
});

test('an answer that was under way for the player before is not shown', async () => {
  const { result } = show(ownId);
  become('bo');
  await settled();
  expect(result().data).toBe('bo');
});

test('learning who the visitor is costs no second read', async () => {
  become(null);
  const load = vi.fn(ownId);
  show(load);
  become('ada');
  await settled();
  expect(load).toHaveBeenCalledOnce();
});

test('a browser that refuses the cookie does not make guests for ever', async () => {
  const load = vi.fn(async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    become(null);
    become(crypto.randomUUID());
    return { ok: false, status: 401, code: 'not_signed_in', message: '' };
  });
  show(load);
  await settled();
  expect(load).toHaveBeenCalledOnce();
});

test('nothing is kept once no page shows it', async () => {
  const { leave } = show(ownId);
  await settled();
  expect(queryClient.getQueryData(['some'])).toBe('ada');
  leave();
  await vi.advanceTimersByTimeAsync(1);
  expect(queryClient.getQueryData(['some'])).toBeUndefined();
});
