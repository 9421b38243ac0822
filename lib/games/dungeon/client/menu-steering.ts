import { DIRECTIONS, pushInMenu } from '@/lib/canvas/focus';
import type { Action } from './controls';

const CLOSERS: readonly Action[] = ['roll', 'bag', 'map', 'pause'];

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
    pushInMenu(dialog, focused, direction);
  }
}
