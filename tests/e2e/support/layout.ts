import { expect } from './fixtures';

/** The smallest phones in use, with the browser's bars taken off: two upright, one on its side. */
export const SMALL_SCREENS = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 667, height: 320 },
];

/** In CSS px. WCAG 2.2 asks for 24, and a grid of 26 px cells was still too hard to hit. */
const LEAST_SIZE = 32;
/** A board of ten cells, or eight rows of hexes, cannot have more on these screens. */
const LEAST_CELL_SIZE = 24;

/** Runs in the page. Lists the controls that a finger cannot press, even after scrolling. */
function findFaults({ leastSize, leastCellSize, cells, within }) {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=button], [role=tab]';
  const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
  const root = within ? document.querySelector(within) : (dialog ?? document.body);
  const scrolled = new Map();

  // Unlike `scrollIntoView`, this leaves boxes with hidden overflow alone, as a finger must.
  function scrollTo(element) {
    for (let box = element.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const isPage = box === document.documentElement;
      const frame = isPage
        ? new DOMRect(0, 0, innerWidth, innerHeight)
        : box.getBoundingClientRect();
      const { x, y, width, height } = element.getBoundingClientRect();
      const scrolls = (overflow) => /auto|scroll/.test(overflow);
      const scrollsDown = isPage ? overflowY !== 'hidden' : scrolls(overflowY);
      if (!scrolled.has(box)) {
        scrolled.set(box, { left: box.scrollLeft, top: box.scrollTop });
      }
      box.scrollBy({
        left: scrolls(overflowX) ? x + width / 2 - frame.x - frame.width / 2 : 0,
        top: scrollsDown ? y + height / 2 - frame.y - frame.height / 2 : 0,
        behavior: 'instant',
      });
    }
  }

  function faultOf(control) {
    const target = control.closest('label') ?? control;
    const style = getComputedStyle(target);
    const isShown = target.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || target.closest('[inert], .sr-only') || style.clipPath !== 'none') {
      return null;
    }
    scrollTo(target);
    const [{ left, top, right, bottom, width, height } = {}] = target.getClientRects();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      return 'off screen';
    }
    const least = cells && control.matches(cells) ? leastCellSize : leastSize;
    // A link within a sentence is as high as its line.
    if (style.display !== 'inline' && Math.round(Math.min(width, height)) < least) {
      return `too small (${Math.round(width)}×${Math.round(height)})`;
    }
    if (style.pointerEvents === 'none') {
      return null;
    }
    const cover = [0.25, 0.5, 0.75]
      .map((part) => document.elementFromPoint(left + width * part, top + height * part))
      .find((hit) => !target.contains(hit));
    return cover === undefined ? null : `covered by ${cover?.cloneNode().outerHTML.slice(0, 90)}`;
  }

  const faults = [...root.querySelectorAll(CONTROLS)].flatMap((control) => {
    const fault = faultOf(control);
    const name = control.ariaLabel ?? (control.closest('label') ?? control).textContent;
    return fault ? [`"${name}" is ${fault}`] : [];
  });
  for (const [box, place] of scrolled) {
    box.scrollTo({ ...place, behavior: 'instant' });
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push('the page scrolls sideways');
  }
  return faults;
}

/**
 * Checks what the page shows now on each small screen. With `LAYOUT_PICTURES` naming a folder, it
 * also leaves a screenshot of each there. `cells` selects a playfield's cells, which may be smaller.
 * `within` selects a card that is meant to cover other controls, and is checked alone.
 */
export async function expectUsable(page, screen, { cells, within } = {}) {
  const terms = { leastSize: LEAST_SIZE, leastCellSize: LEAST_CELL_SIZE, cells, within };
  const before = page.viewportSize();
  for (const size of SMALL_SCREENS) {
    const name = `${screen} at ${size.width}×${size.height}`;
    await page.setViewportSize(size);
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(findFaults, terms), { message: name, timeout: 8000 })
      .toEqual([]);
    const folder = process.env.LAYOUT_PICTURES;
    if (folder) {
      await page.screenshot({ path: `${folder}/${name}.png` });
    }
  }
  await page.setViewportSize(before);
}

/** An action game takes the full screen at the first touch, and then its window cannot be resized. */
export function stayWindowed(page) {
  return page.addInitScript(() =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
}

/** For a walk through one area, whose name goes before each screen's. */
export function checksOn(page, area) {
  async function check(screen, landmark) {
    await expect(landmark).toBeVisible();
    await expectUsable(page, `${area} ${screen}`);
  }
  async function checkDialog(screen, opener) {
    await opener.click();
    await check(screen, page.getByRole('dialog'));
    await page.keyboard.press('Escape');
  }
  return { check, checkDialog };
}
