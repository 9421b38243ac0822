import type { Action } from './controls';

const DIRECTIONS: Readonly<Partial<Record<Action, readonly [number, number]>>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const CLOSERS: readonly Action[] = ['roll', 'bag', 'map', 'pause'];
/** A control off to the side counts as this many times further away. */
const SIDE_PENALTY = 3;

function middleOf(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Works the open dialog with a gamepad or the arrow keys: moves the focus, presses and closes. */
export function steerMenu(action: Action): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  const focused = document.activeElement;
  const direction = DIRECTIONS[action];
  if (!dialog || !(focused instanceof HTMLElement)) {
    return;
  }
  if (action === 'interact') {
    focused.click();
  } else if (CLOSERS.includes(action)) {
    dialog.close();
  } else if (direction) {
    const from = middleOf(focused);
    const [towardsX, towardsY] = direction;
    const [next] = [...dialog.querySelectorAll<HTMLElement>('button:enabled, a, summary')]
      .map((element) => {
        const { x, y } = middleOf(element);
        const along = (x - from.x) * towardsX + (y - from.y) * towardsY;
        const aside = Math.abs((x - from.x) * towardsY + (y - from.y) * towardsX);
        return { element, along, cost: along + SIDE_PENALTY * aside };
      })
      .filter(({ element, along }) => along > 4 && element.offsetWidth > 0)
      .sort((one, other) => one.cost - other.cost);
    next?.element.focus({ focusVisible: true } as FocusOptions);
  }
}
