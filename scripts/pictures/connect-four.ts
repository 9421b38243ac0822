import type { Page } from '@playwright/test';

/** Leaves only the playfield, on a backdrop, wherever the page had put it. */
const STAGE = `
  body * { visibility: hidden }
  canvas { visibility: visible }
  :has(> canvas) { position: fixed !important; inset: -70px 0 6px !important; rotate: -3deg }
  body { background: radial-gradient(60% 75% at 50% 55%, #6b3566, #2b1f52 60%, #141336) fixed !important }
`;

export async function connectFour(page: Page): Promise<void> {
  await page.goto('/connect-four/local');
  await page.getByRole('button', { name: 'Start game' }).click();
  await page.getByRole('toolbar').waitFor();
  await page.addStyleTag({ content: STAGE });
  for (const column of '534541234455233644221') {
    await page.waitForTimeout(120);
    await page.keyboard.press(`Digit${column}`);
  }
  // Until the line has lit up, with the confetti at its height.
  await page.waitForTimeout(560);
}
