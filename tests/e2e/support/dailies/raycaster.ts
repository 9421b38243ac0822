import { button, expect } from '../fixtures';
import { pause, playFor, reading } from '../raycaster';

/** From the lobby: fires for a moment, gives up, and goes back to the result. */
export async function finishDaily(page) {
  await button(page, 'Start today’s try').click();
  await expect(reading(page, /^Time: /)).toBeVisible();
  const weapon = reading(page, /: \d+ rounds?$/);
  const loaded = await weapon.getAttribute('aria-label');
  await page.keyboard.down('Space');
  await playFor(page, 1.5);
  await expect(weapon).not.toHaveAttribute('aria-label', loaded);
  await page.keyboard.up('Space');
  await pause(page);
  await button(page, 'Give up').press('Enter');
  await page
    .getByRole('dialog', { name: 'Give up your try?' })
    .getByRole('button', { name: 'Give up' })
    .press('Enter');

  const result = page.getByRole('dialog', { name: 'Given up' });
  await expect(result.getByText(/^\d+\/\d+ enemies$/)).toBeVisible();
  await button(page, 'Leaderboard').click();
  await expect(page.getByText('Your result')).toBeVisible();
}

/** Of a run by `finishDaily`: its shots use up ammunition, and seeking brings that back. */
export async function expectReplay(page) {
  const weapon = reading(page, /: \d+ rounds?$/);
  await expect(button(page, 'From the start')).toBeVisible();
  const atEnd = await weapon.getAttribute('aria-label');
  await page.getByRole('slider', { name: 'Position' }).press('Home');
  await expect(weapon).not.toHaveAttribute('aria-label', atEnd);
}
