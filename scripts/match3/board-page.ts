import type { Locator, Page } from '@playwright/test';
import type { Place } from '../../lib/games/match3/rules/board';
import type { Move } from '../../lib/games/match3/rules/game';

export function cellButton(page: Page, { x, y }: Place): Locator {
  return page.getByRole('button', { name: new RegExp(`, \\w+ ${y + 1}, \\w+ ${x + 1}$`) });
}

/** Until the board is there, and has played the last move back. */
export function boardAtRest(page: Page): Promise<void> {
  return page.locator('fieldset[aria-busy=false]').waitFor();
}

export async function clickMove(page: Page, { from, to }: Move): Promise<void> {
  await boardAtRest(page);
  await cellButton(page, from).click();
  await cellButton(page, to).click();
}
