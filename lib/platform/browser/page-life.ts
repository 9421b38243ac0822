/** Calls back when the page is hidden or closed: the last moment at which it can send anything. */
export function onPageHidden(callback: () => void, signal: AbortSignal): void {
  document.addEventListener('visibilitychange', () => document.hidden && callback(), { signal });
  addEventListener('pagehide', callback, { signal });
}

/** Calls back when the page may have missed something: it is shown again, or back online. */
export function onPageBack(callback: () => void, signal: AbortSignal): void {
  document.addEventListener('visibilitychange', () => !document.hidden && callback(), { signal });
  addEventListener('online', callback, { signal });
}
