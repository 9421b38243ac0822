import type { Page } from '@playwright/test';
import { writeSaveFile } from '@/lib/games/raycaster/client/saves/save-file';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { beginLevel } from '@/lib/games/raycaster/rules/world';

const ENTRY = { level: 3, variant: 0, difficulty: Difficulty.EASY };
const VIEWPOINT = { x: 12.5, y: 12.5, direction: -1.57 };

/** Leaves only the picture. */
const STAGE = 'main * { visibility: hidden } canvas[role=img] { visibility: visible }';

/** Imports a save that stands in a doorway of the library, and lets the guards come. */
export async function raycaster(page: Page): Promise<void> {
  const entryKit = startingKit(ENTRY.level, ENTRY.difficulty);
  const state = beginLevel(mapOf(ENTRY), { ...ENTRY, entryKit });
  Object.assign(state.player, VIEWPOINT);
  const buffer = Buffer.from(writeSaveFile({ name: 'Picture', savedAt: 0, state }));

  await page.goto('/raycaster');
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await page.getByRole('img', { name: /^Health/ }).waitFor();
  await page.addStyleTag({ content: STAGE });
  await page.waitForTimeout(900);
}
