import type { Tilt } from './input';

const CONTROLS = 'button:enabled, a, summary, [type=radio], [type=range]';
/** A control off to the side counts as this many times further away. */
const SIDE_PENALTY = 3;
/** In CSS pixels. Controls in one row are never quite level. */
const LEAST_STEP = 4;

function middleOf(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Does what a gamepad's cross should: sideways on a slider it slides, else it moves the focus. */
export function pushInMenu(menu: Element, focused: Element, towards: Tilt): void {
  if (focused instanceof HTMLInputElement && focused.type === 'range' && towards.x !== 0) {
    focused.stepUp(towards.x);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else {
    moveFocus(menu, focused, towards);
  }
}

function moveFocus(menu: Element, focused: Element, towards: Tilt): void {
  const from = middleOf(focused);
  const [next] = [...menu.querySelectorAll<HTMLElement>(CONTROLS)]
    .map((element) => {
      const { x, y } = middleOf(element);
      const along = (x - from.x) * towards.x + (y - from.y) * towards.y;
      const aside = Math.abs((x - from.x) * towards.y + (y - from.y) * towards.x);
      return { element, along, cost: along + SIDE_PENALTY * aside };
    })
    .filter(({ element, along }) => along > LEAST_STEP && element.offsetWidth > 0)
    .sort((one, other) => one.cost - other.cost);
  showFocus(next?.element);
}

/** A gamepad does not count as a keyboard, so the browser would draw no ring. */
export function showFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ focusVisible: true } as FocusOptions);
}
