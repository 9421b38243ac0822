import type { Page } from '@playwright/test';
import { bossScene, openScene } from '../dungeon/scenes';

/** Leaves only the playfield, over the whole page. */
const STAGE = `
  body * { visibility: hidden }
  canvas[role=img] { visibility: visible; scale: 1.6667; translate: -200px 60px }
  :has(> canvas[role=img]) { position: fixed !important; inset: 0 }
`;

export async function dungeon(page: Page): Promise<void> {
  const scene = bossScene(5);
  for (const boss of scene.world.run.floor.monsters) {
    // It opens with its rings of shots.
    Object.assign(boss, { phase: 2, turn: 1, x: boss.x + 2.5 });
    Object.assign(scene.hero, { x: boss.x - 6.2, y: boss.y + 1 });
  }
  // The clock moves only when told to, so that every machine catches the same moment.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openScene(page, scene);
  await page.addStyleTag({ content: STAGE });
  await page.clock.runFor(2250);
  await page.keyboard.down('KeyJ');
  await page.clock.runFor(150);
}
