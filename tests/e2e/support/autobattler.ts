import { button, expect, open } from './fixtures';

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const spot = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}:`) });
export const shopCards = (page) => region(page, 'Shop').getByRole('button', { name: /^Buy / });
export const purse = (page) => page.getByRole('button', { name: /gold, \d+ more next round/ });
export const round = (page) => page.getByRole('heading', { name: /^Round/ });

export const skipLesson = (page) => button(page, 'Skip the lesson').click();

/** A new player's, without the lesson. */
export async function startGame(page) {
  await open(page, '/autobattler');
  await button(page, 'New game').click();
  await expect(round(page)).toHaveText('Round 1-1');
  await skipLesson(page);
}

/** Calls a route of the page's game, as another device of the same player would. */
export function callGame(page, route, body) {
  const path = `/api/autobattler/games/${page.url().split('/').pop()}${route}`;
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  return page.evaluate(async (request) => (await fetch(...request)).json(), [path, init]);
}

/**
 * Stops the time of the page's animation frames until the returned function is called, so that a
 * fight cannot end before a slow test has pressed its buttons. The frames still come: without them,
 * a button that waits out a double tap would look ready.
 */
export async function holdFights(page) {
  const release = await page.evaluateHandle(() => {
    const request = window.requestAnimationFrame;
    const heldAt = performance.now();
    window.requestAnimationFrame = (callback) => request(() => callback(heldAt));
    return () => {
      window.requestAnimationFrame = request;
    };
  });
  return () => release.evaluate((letGo) => letGo());
}

async function pathBetween(from, to) {
  await expect(from).toBeEnabled();
  const [start, end] = [await from.boundingBox(), await to.boundingBox()].map(
    ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }),
  );
  return [0, 0.3, 0.6, 1].map((share) => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  }));
}

/** Lets go once the page has noticed what is underneath, as a player would. */
async function drag(page, from, to, { down, move, up }) {
  const [start, ...rest] = await pathBetween(from, to);
  await down(start);
  for (const point of rest) {
    await move(point);
  }
  let wobble = 1;
  await expect(async () => {
    wobble = -wobble;
    await move({ ...rest.at(-1), x: rest.at(-1).x + wobble });
    expect(await to.and(page.locator('[data-over=true]')).count()).toBe(1);
  }).toPass();
  await up();
  // The drag-and-drop library swallows clicks until a timer of its own has run, 50 ms after a drop.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
}

export function byMouse(page) {
  const { mouse } = page;
  const hand = {
    down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
    move: ({ x, y }) => mouse.move(x, y),
    up: () => mouse.up(),
  };
  return {
    press: (target) => target.click(),
    look: (target) => target.hover(),
    drag: (from, to) => drag(page, from, to, hand),
  };
}

export async function byTouch(page) {
  const device = await page.context().newCDPSession(page);
  const touch = (type) => (point) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  const finger = { down: touch('touchStart'), move: touch('touchMove'), up: touch('touchEnd') };
  return {
    press: (target) => target.tap(),
    look: (target) => target.tap(),
    drag: (from, to) => drag(page, from, to, finger),
  };
}

/** Two taps 150 ms apart by their time stamps, however busy the machine is. */
export async function doubleTap(page, point) {
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [point] : [];
    await device.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: start + step * 0.075,
    });
  }
}

/** Opens the game again, with these fields of its state replaced. */
export async function reloadWith(page, fields) {
  const json = { ...(await callGame(page, '')), ...fields };
  await page.route(`**/api/autobattler/games/${json.game_id}`, (route) => route.fulfill({ json }), {
    times: 1,
  });
  await page.reload();
}
