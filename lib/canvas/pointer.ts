/** In CSS pixels from the element's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface PointerListener {
  onPress?(point: Point): void;
  /** A mouse hovers or a finger slides here; null when it has gone. */
  onAim(point: Point | null): void;
  /** A press that began on the element ends here, which may be outside it. */
  onRelease(point: Point): void;
}

/** One way to read mouse, pen and finger. The element needs `touch-action: none`. */
export function trackPointer(
  element: HTMLElement,
  listener: PointerListener,
  signal: AbortSignal,
): void {
  let pressedBy: number | null = null;

  function pointOf(event: PointerEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function on(
    type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
    handle: (event: PointerEvent) => void,
  ) {
    // A second finger is ignored.
    element.addEventListener(type, (event) => event.isPrimary && handle(event), { signal });
  }

  on('pointerdown', (event) => {
    if (event.button === 0) {
      pressedBy = event.pointerId;
      element.setPointerCapture(event.pointerId);
      listener.onPress?.(pointOf(event));
      listener.onAim(pointOf(event));
    }
  });
  on('pointermove', (event) => listener.onAim(pointOf(event)));
  on('pointerup', (event) => {
    if (pressedBy === event.pointerId) {
      pressedBy = null;
      listener.onRelease(pointOf(event));
    }
  });
  on('pointercancel', () => {
    pressedBy = null;
  });
  on('pointerleave', () => listener.onAim(null));
}
