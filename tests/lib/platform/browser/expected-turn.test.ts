import { afterEach, expect, it, vi } from 'vitest';
import { checkForTurn, expectTurn } from '@/lib/platform/browser/expected-turn';
import { DAY, HOUR } from '@/lib/platform/time';

afterEach(() => vi.useRealTimers());

it('asks for a turn only while one is expected, and once more for a move at the last moment', () => {
  vi.useFakeTimers();
  const check = vi.fn();
  const stop = checkForTurn(check);
  expectTurn(null);
  vi.advanceTimersByTime(DAY);
  expect(check).not.toHaveBeenCalled();

  expectTurn(Date.now() + HOUR + 1);
  expectTurn(Date.now() + 1);
  vi.advanceTimersByTime(DAY);
  expect(check).toHaveBeenCalledTimes(7);

  expectTurn(Date.now() + HOUR);
  stop();
  vi.advanceTimersByTime(DAY);
  expect(check).toHaveBeenCalledTimes(7);
});
