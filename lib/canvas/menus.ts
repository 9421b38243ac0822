import { pushInMenu, showFocus } from './focus';
import { Input, GamepadButton as Pad } from './input';
import { runLoop } from './loop';

const POLLS_PER_SECOND = 60;

const DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** No keys: those work a menu by themselves. */
const BINDINGS = {
  up: { keys: [], buttons: [Pad.up] },
  down: { keys: [], buttons: [Pad.down] },
  left: { keys: [], buttons: [Pad.left] },
  right: { keys: [], buttons: [Pad.right] },
  press: { keys: [], buttons: [Pad.south] },
  back: { keys: [], buttons: [Pad.east] },
};

export type MenuAction = keyof typeof BINDINGS;

/** Works the topmost dialog, or else the page. False if there was nothing to press or to close. */
export function steerMenu(action: MenuAction): boolean {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  const menu = dialog ?? document.querySelector('main');
  const focused = () => menu?.querySelector<HTMLElement>(':focus');

  // It has only just opened, and the press was still meant for the game.
  if (dialog?.getAttribute('data-held-off') === '') {
    return true;
  }
  if (action === 'back') {
    const closable = dialog?.getAttribute('closedby') === 'none' ? undefined : dialog;
    closable?.close();
    return closable !== undefined;
  }
  // In a dialog where nothing has the focus, the cross sets out from the middle.
  const from = focused() ?? dialog;
  if (action === 'press' && from) {
    const control = focused();
    control?.click();
    return Boolean(control);
  }
  if (action !== 'press' && menu && from) {
    pushInMenu(menu, from, DIRECTIONS[action]);
  }
  if (!focused()) {
    showFocus(menu?.querySelector('button'));
  }
  return true;
}

/** Lets a gamepad work a game's main menu and its dialogs, until `signal` aborts. */
export function steerByGamepad(signal: AbortSignal): void {
  // The press that led here may still be held.
  let isFirstPoll = true;
  const input = new Input(BINDINGS, (action) => isFirstPoll || steerMenu(action), signal);
  const step = () => {
    input.pollGamepads();
    isFirstPoll = false;
  };
  runLoop({ stepsPerSecond: POLLS_PER_SECOND, step, draw() {} }, signal);
}
