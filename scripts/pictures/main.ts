// Usage: npm run pictures -- [game]. Takes the hub's pictures from real play in the production build.

import { join } from 'node:path';
import { projectRoot } from '../../local/project-root.mjs';
import { launchBrowser } from '../support/browser';
import { Server } from '../support/server';
import { autobattler } from './autobattler';
import { connectFour } from './connect-four';
import { dungeon } from './dungeon';
import { match3 } from './match3';
import { raycaster } from './raycaster';

const SCENES = {
  'connect-four': connectFour,
  match3,
  autobattler,
  raycaster,
  dungeon,
};

const names = process.argv.slice(2);
const chosen = Object.entries(SCENES).filter(
  ([game]) => names.length === 0 || names.includes(game),
);

const server = await new Server().start();
const browser = await launchBrowser();
try {
  for (const [game, play] of chosen) {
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
