import type { Page } from '@playwright/test';
import { openLargeFight } from '../autobattler/large-fight';

/** Leaves only the arena, large and tilted, on a backdrop. */
const STAGE = `
  body * { visibility: hidden }
  :has(> canvas[role=img]) > canvas { visibility: visible }
  :has(> canvas[role=img]) { position: absolute !important; inset: -5px auto auto 50% !important; width: 1120px !important; height: 930px !important; translate: -50% 0; rotate: -3deg }
  html { overflow: hidden }
  ::backdrop { display: none }
  body { background: radial-gradient(70% 90% at 50% 50%, #17a594, #16305a 70%, #141336) fixed !important }
`;

/** By then the lines have met, and the first abilities go off. */
const SECOND_SHOWN = 3;

export async function autobattler(page: Page): Promise<void> {
  await openLargeFight(page);
  await page.addStyleTag({ content: STAGE });
  await page
    .locator('[role=timer]', { hasText: `${SECOND_SHOWN} s` })
    .waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
}
