// Takes the hub's pictures from real play in the production build.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { projectRoot } from '../local/project-root.mjs';
import { launchBrowser } from './support/browser';
import { Server } from './support/server';

/** Leaves only the playfield, on a backdrop, wherever the page had put it. */
const STAGE = `
  body * { visibility: hidden }
  canvas { visibility: visible }
  :has(> canvas) { position: fixed !important; inset: -70px 0 6px !important; rotate: -3deg }
  body { background: radial-gradient(60% 75% at 50% 55%, #6b3566, #2b1f52 60%, #141336) fixed !important }
`;

const SCENES: Record<string, (page: Page) => Promise<void>> = {
  async 'connect-four'(page) {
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
  },
};

const server = await new Server().start();
const browser = await launchBrowser();
try {
  for (const [game, play] of Object.entries(SCENES)) {
    const page = await browser.newPage({
      baseURL: server.url,
      viewport: { width: 1280, height: 800 },
    });
    await play(page);
    await page.screenshot({ path: join(projectRoot, `public/pictures/${game}.webp`), quality: 88 });
  }
} finally {
  await browser.close();
  await server.dispose();
}
