import type { Point } from '@/lib/canvas/pointer';

const CONTROLS = 'a[href], button, input, select, textarea, label, summary, [role=button]';
/** Takes an element out of hit testing, by a rule in `app/globals.css`. */
const HELD_OFF = 'data-held-off';

/** How long a player goes on pressing after a fight has stopped without warning. */
const REACTION_MS = 700;
/** From lifting the finger to putting it down again. */
const DOUBLE_TAP_MS = 350;
/** In CSS pixels: how far apart the halves of a double tap land. */
const DOUBLE_TAP_SLOP = 20;
const AROUND = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

interface Press extends Point {
  readonly pointerId: number;
  readonly isSecondTap: boolean;
  /** Every control that could be pressed when it began. */
  readonly ready: ReadonlySet<Element>;
  /** The controls that lay around it then. */
  readonly near: ReadonlySet<Element>;
  /** Unset while it lasts. */
  endedMs?: number;
}

let latest: Press | undefined;

/**
 * Keeps a press from landing on a control that it was not meant for, on the whole page:
 * - A click does not count on a control that appeared after its press began.
 * - A control that a tap opens or uncovers at that very spot waits out the time of a double tap.
 *
 * The tapped control itself and everything elsewhere stay ready, and keys are never held back.
 */
export function ignoreStrayPresses(signal: AbortSignal): void {
  const first = { signal, capture: true };
  addEventListener('pointerdown', begin, first);
  addEventListener('pointerup', end, first);
  addEventListener('click', dropIfStray, first);
}

/** Has an element ignore fingers and mice for a while: for what opens amid the presses of a fight. */
export function holdOff(element: Element | null, milliseconds = REACTION_MS): void {
  if (element && !isHeldOff(element)) {
    element.setAttribute(HELD_OFF, '');
    setTimeout(() => element.removeAttribute(HELD_OFF), milliseconds);
  }
}

export function isHeldOff(element: Element): boolean {
  return element.closest(`[${HELD_OFF}]`) !== null;
}

/** Whether the latest press is the second half of a double tap or double click. */
export function isSecondTap(): boolean {
  return latest?.isSecondTap ?? false;
}

/** For a button that must not count twice. A key's click has no `detail`. */
export function isSecondClick({ detail }: { detail: number }): boolean {
  return detail > 0 && isSecondTap();
}

function begin(event: PointerEvent): void {
  const before = latest;
  const isSecond = before !== undefined && isJustAfter(before, event) && isAt(before, event);
  if (isSecond) {
    // A busy page may have drawn no frame between the two.
    holdOffNewcomers(before, event.timeStamp);
  }
  const point = { x: event.clientX, y: event.clientY };
  const all = [...document.querySelectorAll(CONTROLS)];
  const waiting = document.querySelectorAll(`[${HELD_OFF}]`);
  latest = {
    ...point,
    pointerId: event.pointerId,
    isSecondTap: isSecond,
    ready: new Set(all.filter((control) => !isHeldOff(control))),
    // With those that wait already, or impatient tapping would keep them waiting.
    near: new Set([...controlsAround(point), ...waiting]),
  };
}

function end(event: PointerEvent): void {
  const press = latest;
  if (press?.pointerId !== event.pointerId || !isAt(press, event)) {
    return;
  }
  press.endedMs = event.timeStamp;
  const watch = () => {
    const nowMs = performance.now();
    if (latest === press && nowMs - event.timeStamp < DOUBLE_TAP_MS) {
      holdOffNewcomers(press, nowMs);
      requestAnimationFrame(watch);
    }
  };
  requestAnimationFrame(watch);
}

/** A finger's click goes to whatever is under it when it lifts. A key's has no `detail`. */
function dropIfStray(event: MouseEvent): void {
  const control = (event.target as Partial<Element>).closest?.(CONTROLS);
  const press = event.detail > 0 && latest && isJustAfter(latest, event) ? latest : undefined;
  if (control && press && !press.ready.has(control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function holdOffNewcomers({ near, endedMs = 0, ...point }: Press, nowMs: number): void {
  for (const control of controlsAround(point)) {
    if (!near.has(control)) {
      holdOff(control, endedMs + DOUBLE_TAP_MS - nowMs);
    }
  }
}

/** Without those that are covered at the point itself, and only stick out beside it. */
function controlsAround({ x, y }: Point): Element[] {
  const [top = null, ...beneath] = document.elementsFromPoint(x, y);
  const isCovered = (control: Element) => beneath.includes(control) && !control.contains(top);
  return AROUND.flatMap(([right, down]) => {
    const hit = document.elementFromPoint(x + right * DOUBLE_TAP_SLOP, y + down * DOUBLE_TAP_SLOP);
    const control = hit?.closest(CONTROLS);
    return control && !isCovered(control) ? control : [];
  });
}

function isJustAfter({ endedMs }: Press, { timeStamp }: Event): boolean {
  return endedMs !== undefined && timeStamp - endedMs < DOUBLE_TAP_MS;
}

function isAt({ x, y }: Point, { clientX, clientY }: PointerEvent): boolean {
  return Math.hypot(clientX - x, clientY - y) <= DOUBLE_TAP_SLOP;
}
