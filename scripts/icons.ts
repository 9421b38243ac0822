// Usage: npm run icons. Draws the installed app's icons from app/icon.svg.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP_COLOUR, APP_ICONS } from '@/lib/catalogue/app-icons';
import { projectRoot } from '../local/project-root.mjs';
import { launchBrowser } from './support/browser';

const ICONS = [
  ...APP_ICONS.map(({ src, size, drawing }) => ({ file: `public${src}`, size, drawing })),
  // For the home screen of an iPhone.
  { file: 'app/apple-icon.png', size: 180, drawing: 128 },
];

const svg = readFileSync(join(projectRoot, 'app/icon.svg'), 'utf8');
const browser = await launchBrowser();
try {
  for (const { file, size, drawing } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`
      <body style="margin: 0; background: ${APP_COLOUR}">
        <div style="width: ${drawing}px; padding: ${(size - drawing) / 2}px; line-height: 0">${svg}</div>
      </body>`);
    await page.screenshot({ path: join(projectRoot, file) });
  }
} finally {
  await browser.close();
}
