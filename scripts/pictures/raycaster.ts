import type { Page } from '@playwright/test';

import { mapOf } from '@/lib/games/raycaster/content/levels';
import { Difficulty, EnemyType, WeaponType } from '@/lib/games/raycaster/content/types';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { STAND_STILL } from '@/lib/games/raycaster/rules/state';
import { step } from '@/lib/games/raycaster/rules/step';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';
import { openPaused } from '../raycaster/scenes';

const ENTRY = { level: 6, variant: 0, difficulty: Difficulty.EASY };
const VIEWPOINT = { x: 16.5, y: 8.3, direction: -1.72, weapon: WeaponType.ASSAULT_RIFLE };

/** Leaves only the picture. */
const STAGE = `
  main * { visibility: hidden }
  dialog::backdrop { display: none }
  canvas[role=img] { visibility: visible }
`;

/** Lets the rules run until the Iron King raises his fire, and opens that moment as a paused game. */
export async function raycaster(page: Page): Promise<void> {
  const map = mapOf(ENTRY);
  const entryKit = startingKit(ENTRY.level, ENTRY.difficulty);
  const world = new World(map, beginLevel(map, { ...ENTRY, entryKit }));
  const boss = world.state.enemies.find(({ type }) => type === EnemyType.BOSS);
  Object.assign(world.state.player, VIEWPOINT);
  while (boss && boss.activity !== 'windUp') {
    step(world, STAND_STILL);
  }

  await openPaused(page, world);
  await page.addStyleTag({ content: STAGE });
  await page.waitForTimeout(300);
}
