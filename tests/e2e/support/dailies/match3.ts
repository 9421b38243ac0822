import { button, expect } from '../fixtures';
import { attemptAfter, playMoves } from '../match3';

/** Makes two moves, with a reload between them, and gives up. */
export async function finishDaily(page) {
  await expect(page.getByText('A win ranks first')).toBeVisible();
  const attempt = await attemptAfter(page, () => button(page, 'Start today’s try').click());
  await playMoves(page, attempt, ['click'], 0, 1);
  await page.reload();
  await playMoves(page, attempt, ['click'], 1, 2);
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog', { name: 'Give up?' }), 'Give up').click();
  await expect(page.getByText('Your result')).toBeVisible();
}
