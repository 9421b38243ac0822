import type { Browser, Page } from '@playwright/test';
import { range } from '../../lib/engine/math';
import { DIFFICULTY_IDS } from '../../lib/games/dungeon/content/difficulties';
import { generateLevel } from '../../lib/games/dungeon/rules/floor/generate';
import { busyTicks } from '../dungeon/busy-floor';
import { faultsOf } from '../dungeon/floor-faults';
import { bossScene, busiestScene, circleAndFire, openScene, type Scene } from '../dungeon/scenes';
import { coopRows } from './dungeon-coop';
import { player } from './dungeon-runs';
import { timeFrames } from './frames';
import { provedRuns } from './proved-runs';
import { type Area, atMost, figure, median, percentile, type Row } from './row';
import { scriptWeight } from './script-weight';

const FLOORS = 10_000;
const FIGHT_SECONDS = 12;
const CPU_SLOWDOWN = 4;

export const dungeon: Area = async ({ url }, browser) => [
  ...tickTimes(),
  ...floors(),
  ...(await bossFight(browser, url)),
  ...(await busiestFight(browser, url)),
  atMost(
    400,
    'gzipped JavaScript until playable',
    await scriptWeight(browser, url, async (page) => {
      await page.goto('/dungeon');
      await page.getByRole('button', { name: 'New run' }).click();
      await page.getByRole('meter', { name: 'Health' }).waitFor();
    }),
    'kB',
  ),
  ...(await coopRows(browser, url)),
  ...(await provedRuns(browser, 'scripts/bench/dungeon-runs.ts', player)),
];

function tickTimes(): Row[] {
  const [busy, quiet] = [busyTicks(200, 1000), busyTicks(20, 100)];
  const pairs = range(2400)
    .map(() => [busy(), quiet()] as const)
    .slice(600);
  const busyMs = median(pairs.map(([ms]) => ms));
  const quietMs = median(pairs.map(([, ms]) => ms));
  return [
    atMost(2, 'tick with 200 awake monsters and 1,000 bullets: median', busyMs, 'ms'),
    figure(
      'the same: p95',
      percentile(
        pairs.map(([ms]) => ms),
        95,
      ),
      'ms',
    ),
    atMost(15, 'that tick against one with a tenth of both', busyMs / quietMs, '×'),
  ];
}

function floors(): Row[] {
  let faulty = 0;
  const times = range(FLOORS).map((seed) => {
    const depth = 1 + (seed % 25);
    const start = performance.now();
    const level = generateLevel(seed, depth, DIFFICULTY_IDS[seed % 4] ?? 'medium');
    const ms = performance.now() - start;
    faulty += Number(faultsOf(level, depth).length > 0);
    return ms;
  });
  return [
    atMost(20, 'generating a floor: p99', percentile(times, 99), 'ms'),
    atMost(
      0,
      'of 10,000 floors, those with something unreachable or an unsafe start',
      faulty,
      'floors',
    ),
  ];
}

/** The hero circles the boss, firing and rolling. Gives each frame's script time in ms. */
async function framesOfFight(page: Page, scene: Scene, boss: string, slowdown = 1) {
  const framesDuring = await timeFrames(page);
  await openScene(page, scene);
  const meter = page.getByRole('meter', { name: boss });
  await meter.waitFor();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const frames = await framesDuring(() => circleAndFire(page, FIGHT_SECONDS));
  // Behind a panel the run stands still, and its frames cost nothing.
  const isStillOn = (await meter.isVisible()) && !(await page.getByRole('dialog').isVisible());
  await page.close();
  if (!isStillOn) {
    throw new Error(`The fight against ${boss} stopped before the measurement did.`);
  }
  return frames;
}

/** The hero cannot be hurt, so that it lasts. */
async function bossFight(browser: Browser, baseURL: string): Promise<Row[]> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    baseURL,
    viewport: { width: 1920, height: 1080 },
  });
  const scene = bossScene(20);
  scene.hero.safeUntil = 1_000_000;
  const frames = await framesOfFight(page, scene, 'The Forge Tyrant');
  return [
    atMost(6, 'script per frame in a boss fight: p95', percentile(frames, 95), 'ms'),
    figure('frames drawn meanwhile', frames.length / FIGHT_SECONDS, 'per second'),
  ];
}

async function busiestFight(browser: Browser, baseURL: string): Promise<Row[]> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    baseURL,
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  const frames = await framesOfFight(page, busiestScene(), 'The Brass Colossus', CPU_SLOWDOWN);
  return [
    atMost(
      16,
      'script per frame in the busiest fight, on a slow phone: p95',
      percentile(frames, 95),
      'ms',
    ),
    figure('frames drawn on that phone', frames.length / FIGHT_SECONDS, 'per second'),
  ];
}
