import { expect, test, vi } from 'vitest';
import { IDLE_AFTER, keepAwake, vibrate } from '@/lib/canvas/screen';
import { usePreferences } from '@/lib/platform/browser/preferences';

function startPlaying(gamepads = [null]) {
  vi.useFakeTimers();
  const page = Object.assign(new EventTarget(), { hidden: false });
  const locks = new Set();
  async function request() {
    const lock = { release: () => locks.delete(lock) };
    locks.add(lock);
    return lock;
  }
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { wakeLock: { request }, getGamepads: () => gamepads });
  const life = new AbortController();
  keepAwake(life.signal);
  return {
    life,
    fire: (type, fields) => Object.assign(page, fields).dispatchEvent(new Event(type)),
    async locksAfter(ms = 0) {
      await vi.advanceTimersByTimeAsync(ms);
      return locks.size;
    },
  };
}

test('the screen stays on while the page is shown, played and not left lying', async () => {
  const { life, fire, locksAfter } = startPlaying();
  expect(await locksAfter(IDLE_AFTER - 1)).toBe(1);
  fire('keydown');
  expect(await locksAfter(IDLE_AFTER - 1)).toBe(1);
  expect(await locksAfter(1)).toBe(0);
  fire('pointerdown');
  expect(await locksAfter()).toBe(1);
  fire('visibilitychange', { hidden: true });
  expect(await locksAfter()).toBe(0);
  fire('visibilitychange', { hidden: false });
  expect(await locksAfter()).toBe(1);
  life.abort();
  expect(await locksAfter()).toBe(0);
});

test('a player with a gamepad never counts as idle', async () => {
  expect(await startPlaying([{}]).locksAfter(3 * IDLE_AFTER)).toBe(1);
});

test('a phone vibrates only once its player has turned that on', () => {
  const shake = vi.fn();
  vi.stubGlobal('navigator', { vibrate: shake, userActivation: { hasBeenActive: true } });
  vibrate('hurt');
  expect(shake).not.toHaveBeenCalled();
  usePreferences.setState({ hasVibration: true });
  vibrate('hurt');
  expect(shake).toHaveBeenCalledOnce();
});
