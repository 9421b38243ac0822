import type { MouseEvent, PointerEvent, TouchEvent } from 'react';

/** In CSS pixels. Browsers give a touch to a button that it has missed by about this much. */
const FINGER_RADIUS = 20;

const WITHOUT_MOUSE_EVENTS = {
  // Or a lone finger would press it a second time, by its click.
  onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  onMouseDown: (event: MouseEvent) => event.preventDefault(),
};

/**
 * A button's handlers over an action game, in place of `onClick`. A finger makes no click while
 * another holds a stick, so its release counts instead. The button takes no focus from a pointer,
 * since Space would then press it instead of reaching the game.
 */
export function hudPress(onPress: () => void) {
  return {
    onPointerUp({ pointerType, clientX, clientY, currentTarget }: PointerEvent): void {
      // A finger's events stay with the element that it came down on, wherever it has slid.
      const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
      const away = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
      if (pointerType === 'touch' && away <= FINGER_RADIUS) {
        onPress();
      }
    },
    ...WITHOUT_MOUSE_EVENTS,
    onClick: () => onPress(),
  };
}

/** The same for what cannot wait for the release, such as a roll. A key's click has no `detail`. */
export function hudPressAtOnce(onPress: () => void) {
  return {
    ...WITHOUT_MOUSE_EVENTS,
    onPointerDown: () => onPress(),
    onClick: ({ detail }: MouseEvent) => detail === 0 && onPress(),
  };
}
