import type { Locator, Page } from '@playwright/test';
import type { Place } from '../../lib/games/match3/rules/board';
import type { Move } from '../../lib/games/match3/rules/game';

export function cellButton(page: Page, { x, y }: Place): Locator {
  return page.getByRole('button', { name: new RegExp(`, \\w+ ${y + 1}, \\w+ ${x + 1}$`) });
}

/** Until the board is there, and has played the last move back. It puts the goal card away. */
export async function boardAtRest(page: Page): Promise<void> {
  await page.locator('fieldset[aria-busy=false]').waitFor();
  const start = page.locator('[data-goal-card] button').first();
  if (await start.isVisible()) {
    await start.click();
  }
}

export async function clickMove(page: Page, { from, to }: Move): Promise<void> {
  await boardAtRest(page);
  await cellButton(page, from).click();
  await cellButton(page, to).click();
}
