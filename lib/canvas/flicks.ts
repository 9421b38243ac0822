/** In CSS pixels. A finger that stays closer may still be tapping, and must keep its click. */
const TAP_SLOP = 8;

/**
 * `touch-action: none` stops a flick from scrolling, but Chromium still starts an unseen fling and
 * swallows the next tap to end it. Only cancelling the finger's moves prevents that. The listener
 * goes on the touched element alone, so that scrolling elsewhere never waits for a script.
 */
export function keepTapsAfterFlicks(signal: AbortSignal): void {
  addEventListener('touchstart', follow, { signal, passive: true });
}

function follow({ target, changedTouches: [start] }: TouchEvent): void {
  const element = target as HTMLElement;
  if (!start || getComputedStyle(element.closest('button') ?? element).touchAction !== 'none') {
    return;
  }
  const stroke = new AbortController();
  const options = { signal: stroke.signal, passive: false };
  const cancelMove = (event: TouchEvent) => {
    const isDrag = [...event.changedTouches].some(
      ({ clientX, clientY }) =>
        Math.hypot(clientX - start.clientX, clientY - start.clientY) > TAP_SLOP,
    );
    if (isDrag && event.cancelable) {
      event.preventDefault();
    }
  };
  element.addEventListener('touchmove', cancelMove, options);
  element.addEventListener('touchend', () => stroke.abort(), options);
  element.addEventListener('touchcancel', () => stroke.abort(), options);
}
