import type { Page } from '@playwright/test';
import { writeSaveFile } from '@/lib/games/raycaster/client/saves/save-file';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { beginLevel } from '@/lib/games/raycaster/rules/world';

const ENTRY = { level: 6, variant: 0, difficulty: Difficulty.EASY };
const VIEWPOINT = { x: 16.5, y: 8.5, direction: -1.75 };

/** Leaves only the picture. */
const STAGE = 'main * { visibility: hidden } canvas[role=img] { visibility: visible }';

/** Imports a save that stands before the Iron King, and waits until he raises his fire. */
export async function raycaster(page: Page): Promise<void> {
  const entryKit = startingKit(ENTRY.level, ENTRY.difficulty);
  const state = beginLevel(mapOf(ENTRY), { ...ENTRY, entryKit });
  Object.assign(state.player, VIEWPOINT);
  // The level's title shows only at its very start.
  state.steps = 1;
  const buffer = Buffer.from(writeSaveFile({ name: 'Picture', savedAt: 0, state }));

  await page.goto('/raycaster');
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await page.getByRole('img', { name: /^Health/ }).waitFor();
  await page.addStyleTag({ content: STAGE });
  await page.keyboard.press('Digit5');
  await page.waitForTimeout(900);
}
