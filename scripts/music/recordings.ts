import type { Browser } from '@playwright/test';
import { INTENSITIES, loopSeconds } from '@/lib/canvas/music/score';
import { bundle } from '../bench/bundle';
import { THEMES } from './themes';

/** Each theme at each intensity at which it sounds different, at full volume. */
export async function* recordings(browser: Browser) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle('scripts/music/offline.ts') });
  for (const [theme, score] of Object.entries(THEMES)) {
    const varies = score.parts.some(({ intensities }) => intensities.length < INTENSITIES.length);
    for (const intensity of varies ? INTENSITIES : [0]) {
      const base64 = await page.evaluate<string>(`bench.render('${theme}', ${intensity})`);
      const samples = new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
      yield { name: `${theme}-${intensity}`, samples, loopSeconds: loopSeconds(score) };
    }
  }
  await page.close();
}
