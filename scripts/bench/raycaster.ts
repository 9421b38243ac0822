import type { Browser, Page } from '@playwright/test';
import { addresses } from '@/lib/games/raycaster/addresses';
import { busiestFight, openPaused } from '../raycaster/scenes';
import { bundle } from './bundle';
import { timeFrames } from './frames';
import { provedRuns } from './proved-runs';
import type { compare } from './raycaster-frames';
import { player } from './raycaster-runs';
import { type Area, atLeast, atMost, figure, median, percentile, type Row } from './row';
import { scriptWeight } from './script-weight';

const SETTLING_MS = 8000;
const FIGHT_MS = 12_000;
const HEAP_FRAMES = 10_000;
/** One whole play of the level, after which every sprite that it shows is in the cache. */
const HEAP_WARM_UP_FRAMES = 8000;

export const raycaster: Area = async (server, browser) => {
  const page = await browser.newPage();
  // The product offers no way to time its renderer, so the same source is bundled on its own.
  await page.addScriptTag({ content: await bundle('scripts/bench/raycaster-frames.ts') });
  const rows = [
    ...(await frameCost(page, 640, 360)),
    ...(await frameCost(page, 1280, 720)),
    await heapGrowth(page),
  ];
  await page.close();

  const kilobytes = await scriptWeight(browser, server.url, startPlaying);
  return [
    ...rows,
    ...(await slowPhone(browser, server.url)),
    atMost(400, 'JavaScript until playable', kilobytes, 'kB gzipped'),
    ...(await provedRuns(browser, 'scripts/bench/raycaster-runs.ts', player)),
  ];
};

async function slowPhone(browser: Browser, baseURL: string): Promise<Row[]> {
  const phone = {
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const page = await browser.newPage({ serviceWorkers: 'block', baseURL, ...phone });
  const framesDuring = await timeFrames(page);
  await openPaused(page, busiestFight());
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.getByRole('button', { name: 'Resume' }).press('Enter');
  await page.keyboard.down('Space');
  // By then the picture has found its resolution, as it would have on the way to this hall.
  await page.waitForTimeout(SETTLING_MS);
  const frames = await framesDuring(() => page.waitForTimeout(FIGHT_MS));
  await page.close();
  return [
    atMost(
      16,
      'Script per frame in the busiest fight, on a slow phone: p95',
      percentile(frames, 95),
      'ms',
    ),
    figure('Frames drawn on that phone', (1000 * frames.length) / FIGHT_MS, 'per second'),
  ];
}

async function frameCost(page: Page, width: number, height: number): Promise<Row[]> {
  const { rounds, sprites } = await page.evaluate<ReturnType<typeof compare>>(
    `bench.compare(${width}, ${height})`,
  );
  const frame = median(rounds.map((round) => round.frame));
  const fill = median(rounds.map((round) => round.fill));
  const size = `${width}×${height}`;
  return [
    atMost(8, `Lit frame against a plain fill, ${size}`, frame / fill, '×'),
    figure(`Lit frame, ${size}`, frame, 'ms'),
    atLeast(30, `Sprites in view, ${size}`, sprites, 'sprites'),
  ];
}

async function heapGrowth(page: Page): Promise<Row> {
  const devTools = await page.context().newCDPSession(page);
  async function bytesAfter(frames: number): Promise<number> {
    await page.evaluate(`bench.play(${frames})`);
    await devTools.send('HeapProfiler.collectGarbage');
    // Typed arrays keep their contents outside the heap proper.
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  }
  const before = await bytesAfter(HEAP_WARM_UP_FRAMES);
  const megabytes = ((await bytesAfter(HEAP_FRAMES)) - before) / 1e6;
  return {
    ...atMost(1, 'Heap growth over 10,000 frames', megabytes, 'MB'),
    budget: '< 1',
    ok: megabytes < 1,
  };
}

/** Also until the worker has baked its sprites, so that its scripts count too. */
async function startPlaying(page: Page): Promise<void> {
  const baked = page.waitForEvent('worker').then((worker) => worker.waitForEvent('close'));
  await Promise.all([baked, page.goto(addresses.quickStart)]);
  await page.getByRole('img', { name: /^Health/ }).waitFor();
}
