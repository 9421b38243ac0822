import { discs, PLAIN, startGame, visitors } from './support/connect-four';
import { button, expect, expectAccessible, open, test } from './support/fixtures';

test('chat stays text and can be muted and reported; a draw is declined, and one resigns', async ({
  visitor,
}) => {
  const [ada] = await visitors(visitor, 1, { viewport: { width: 1024, height: 680 } });
  const [bo] = await visitors(visitor, 1);
  await startGame(ada, bo);
  const text = '<img src=x onerror=alert(1)>';

  await button(bo, 'Chat').click();
  await bo.getByLabel('Your message').fill(text);
  await bo.keyboard.press('Enter');
  await expect(bo.getByRole('log')).toContainText(text);
  await bo.keyboard.press('Escape');
  await ada.getByRole('log').getByText(text).click();
  await button(ada, 'Report').click();
  await expect(button(ada, 'Reported')).toBeVisible();
  await expectAccessible(ada);
  await button(ada, 'Mute').click();
  await expect(ada.getByRole('log')).toHaveText('Unmute Bo');

  await button(bo, 'Offer draw').click();
  await button(ada, 'Decline').click();
  await expect(button(bo, 'Offer draw')).toBeVisible();
  await button(bo, 'Resign').click();
  await button(bo, 'Yes, resign').click();
  await expect(ada.getByText('Bo resigned.')).toBeVisible();
});

test('a bot is offered when nobody comes, and the search ends with it', async ({ visitor }) => {
  const page = await visitor(PLAIN);
  await open(page, '/connect-four/online');
  await page.getByRole('link', { name: /Rapid/ }).click();
  await expect(page.getByText('around 1500')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 20_000);
  const cancelled = page.waitForResponse('**/seek/cancel');
  await page.getByRole('link', { name: 'Play Scout Bot' }).click();
  await cancelled;
  await expect(page.getByText('Level 3')).toBeVisible();
  await expect(page.getByRole('toolbar')).toBeVisible();
  await page.keyboard.press('Digit4');
  await expect(discs(page)).toHaveCount(2);
  await page.goBack();
  await expect(page).toHaveURL(/online$/);
});
