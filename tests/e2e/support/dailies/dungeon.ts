import { choosePerk, health } from '../dungeon';
import { button, expect } from '../fixtures';

const timer = (page) => page.getByRole('timer', { name: /^Time left: / });

/** From the lobby: walks and fires for a moment, gives up, and goes back to the result. */
export async function finishDaily(page) {
  await button(page, 'Start today’s try').click();
  await expect(health(page)).toBeAttached();
  await button(page, 'Descend').press('Enter');
  await choosePerk(page);
  await page.keyboard.press('KeyC');
  await page.keyboard.down('KeyD');
  await page.keyboard.down('ArrowUp');
  await expect(timer(page)).not.toHaveText(/10:00|9:59/);
  await page.keyboard.up('ArrowUp');
  await page.keyboard.up('KeyD');
  await page.keyboard.press('KeyP');
  await button(page, 'Give up').press('Enter');
  await button(page.getByRole('dialog', { name: 'Give up your try?' }), 'Give up').press('Enter');

  const result = page.getByRole('dialog', { name: 'Given up' });
  await expect(result.getByText(/^Floor 1 · \d+ pts$/)).toBeVisible();
  // The sheet ignores presses at first.
  await expect(async () => {
    if (await result.isVisible()) {
      await button(result, 'Leaderboard').click({ timeout: 1000 });
    }
    await expect(result).toBeHidden({ timeout: 500 });
  }).toPass();
  await expect(page.getByText('Your result')).toBeVisible();
}

/** Of a run by `finishDaily`. */
export async function expectReplay(page) {
  await expect(page.getByRole('img', { name: /’s run, seen from above$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Health: \d+$/ })).toBeVisible();
  await expect(button(page, 'From the start')).toBeVisible();
}
