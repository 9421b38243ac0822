import { recordsIn } from './browser-store';
import { expect } from './fixtures';

export const named = (page, name) => page.getByRole('button', { name });
export const health = (page) => page.getByRole('meter', { name: 'Health' });

export async function soulsOf(page) {
  return Number.parseInt(
    await page
      .getByRole('img', { name: /^\d+ souls?$/ })
      .first()
      .getAttribute('aria-label'),
    10,
  );
}

/** Holds a key until something shows. The scenes put a wall behind each goal, so none is overshot. */
export async function holdUntil(page, key, goal) {
  await page.keyboard.down(key);
  await expect(goal).toBeVisible();
  await page.keyboard.up(key);
}

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 6 });
  await expect(to).toHaveClass(/ring-cream/);
  await page.mouse.up();
}

/** Real touches, several at once: each call lists the fingers that are down, as [x, y]. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/** The browser's copy of a save, which is at most two seconds old. */
export async function saved(page, slot = 'solo') {
  let records;
  await expect(async () => {
    records = (await recordsIn(page)).filter(({ key }) => key.includes(`/save:${slot}`));
    expect(records).not.toEqual([]);
  }).toPass({ timeout: 45_000 });
  const unsent = records.findLast(({ key }) => key.includes('/outbox/'));
  return (unsent?.value.body ?? records.at(-1).value).data.state;
}

export async function walkUntil(page, key, hasArrived) {
  await page.keyboard.down(key);
  await expect
    .poll(async () => hasArrived((await saved(page)).run.heroes[0]), { intervals: [200] })
    .toBe(true);
  await page.keyboard.up(key);
}

/** Takes the first of the three that a floor offers, and returns its name. */
export async function choosePerk(page) {
  const offer = page.getByRole('dialog', { name: 'Choose a perk' });
  const first = offer.getByRole('button').first();
  const [name] = (await first.innerText()).split('\n');
  await first.click();
  await expect(offer).toBeHidden();
  return name;
}
