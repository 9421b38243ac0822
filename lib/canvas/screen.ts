import { usePreferences } from '@/lib/platform/browser/preferences';
import { MINUTE } from '@/lib/platform/time';

/** A game left lying this long may let the screen go dark. */
export const IDLE_AFTER = 3 * MINUTE;

/** Keeps the screen on until `signal` aborts, where the browser can. */
export function keepAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(idleTimer);
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }

  function hold(): void {
    // Missing outside a secure context, and refused on a low battery.
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
    clearTimeout(idleTimer);
    // A gamepad sends no events, so its player never counts as idle.
    const lapse = () => (navigator.getGamepads?.().some(Boolean) ? hold() : release());
    idleTimer = setTimeout(lapse, IDLE_AFTER);
  }

  // The browser takes the lock from a hidden page.
  document.addEventListener('visibilitychange', () => (document.hidden ? release() : hold()), {
    signal,
  });
  document.addEventListener('pointerdown', hold, { signal });
  document.addEventListener('keydown', hold, { signal });
  signal.addEventListener('abort', release);
  hold();
}

/** Browsers allow this only right after a tap or a click, and an iPhone not at all. */
export function setFullscreen(isOn: boolean): void {
  if (isOn && document.fullscreenEnabled) {
    document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => undefined);
  } else if (!isOn && document.fullscreenElement) {
    document.exitFullscreen().catch(() => undefined);
  }
}

/** Desktop browsers have the function too, but nothing that would shake. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** In milliseconds. */
const VIBRATIONS = { tap: 20, hurt: 45 };

export function vibrate(kind: keyof typeof VIBRATIONS): void {
  // Before the first tap, the browser would refuse with an error in the console.
  if (usePreferences.getState().hasVibration && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(VIBRATIONS[kind]);
  }
}
