import type { Page } from '@playwright/test';
import { bossScene, openScene } from '../dungeon/scenes';

/** Leaves only the playfield, over the whole page. */
const STAGE = `
  body * { visibility: hidden }
  canvas[role=img] { visibility: visible; scale: 1.34 }
  :has(> canvas[role=img]) { position: fixed !important; inset: 0 }
`;

export async function dungeon(page: Page): Promise<void> {
  await openScene(page, bossScene(5));
  await page.addStyleTag({ content: STAGE });
  await page.mouse.move(1000, 330);
  await page.waitForTimeout(3300);
  await page.keyboard.down('KeyJ');
  await page.waitForTimeout(900);
}
