import { round, shopCards } from '../autobattler';
import { button, expect } from '../fixtures';

/** Buys a unit, fights a round, and gives up. */
export async function finishDaily(page) {
  await button(page, 'Start today’s try').click();
  await shopCards(page).first().click();
  await expect(button(page, 'Autoplay')).toBeHidden();
  await button(page, 'Fight ▶').click();
  await button(page, 'Skip the fight').click();
  await expect(round(page)).toContainText('1-2');
  await button(page, 'Pause, log and help').click();
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog', { name: 'Give up the daily?' }), 'Give up').click();
  await expect(page.getByText('Your result')).toBeVisible();
}
