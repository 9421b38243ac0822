import { DIRECTIONS, pushInMenu, showFocus } from '@/lib/canvas/focus';
import { Input, GamepadButton as Pad } from '@/lib/canvas/input';
import { runLoop } from '@/lib/canvas/loop';

const POLLS_PER_SECOND = 60;

/** No keys: those work a menu by themselves. */
const BINDINGS = {
  up: { keys: [], buttons: [Pad.up] },
  down: { keys: [], buttons: [Pad.down] },
  left: { keys: [], buttons: [Pad.left] },
  right: { keys: [], buttons: [Pad.right] },
  press: { keys: [], buttons: [Pad.south] },
  back: { keys: [], buttons: [Pad.east] },
};

/** Lets a gamepad work the main menu and its dialogs, until `signal` aborts. */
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

/** Works the topmost dialog, or else the page. Until a control has the focus, the first gets it. */
export function steerMenu(action: keyof typeof BINDINGS): void {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  const menu = dialog ?? document.querySelector('main');
  const focused = menu?.querySelector<HTMLElement>(':focus');
  const direction = DIRECTIONS[action];
  if (action === 'back') {
    dialog?.close();
  } else if (!menu || !focused) {
    showFocus(menu?.querySelector('button'));
  } else if (direction) {
    pushInMenu(menu, focused, direction);
  } else {
    focused.click();
  }
}
