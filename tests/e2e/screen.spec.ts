import { health } from './support/dungeon';
import { button, expect, expectAccessible, open, PHONE, test } from './support/fixtures';

const NOTCH = { left: 44, right: 44, bottom: 21 };
const EARNED = { game: 'dungeon', badge: 'skull', title: 'First blood', text: 'Slay a monster.' };

test('the dungeon owns a phone, and a toast waits until it covers nothing', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 667, height: 375 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets: NOTCH });
  // The run's first upload sets a record, so its answer says that there is news.
  const achievements = [EARNED];
  await page.route('/api/profile/news', (route) =>
    route.fulfill({ json: { achievements: achievements.splice(0) } }),
  );
  const isFullscreen = () => page.evaluate(() => document.fullscreenElement !== null);
  const toast = page.getByRole('region', { name: 'Notifications' });

  await open(page, '/dungeon');
  const uploaded = page.waitForResponse((answer) => answer.request().method() === 'PUT');
  await button(page, 'New run').tap();
  await expect(health(page)).toBeVisible();
  expect(await page.locator('[data-action-screen]').boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  expect((await health(page).boundingBox()).x).toBeGreaterThan(NOTCH.left);
  const roll = await button(page, 'Roll').boundingBox();
  expect(roll.x + roll.width).toBeLessThan(667 - NOTCH.right);

  await uploaded;
  await page.touchscreen.tap(330, 180);
  await expect.poll(isFullscreen).toBe(true);
  await expect(toast).toBeHidden();

  // On its side, the phone has no room beside the pause menu.
  await button(page, 'Pause').tap();
  await expect.poll(() => achievements).toEqual([]);
  await expectAccessible(page);
  await button(page, 'Full screen').tap();
  await expect.poll(isFullscreen).toBe(false);
  await expect(toast).toBeHidden();

  await button(page, 'Save and go to the menu').tap();
  await expect(toast).toContainText(EARNED.title);
  const [shown, header] = [await toast.boundingBox(), await page.getByRole('banner').boundingBox()];
  expect(shown.y + shown.height).toBeLessThanOrEqual(header.y + header.height);
});
