import type { Browser, BrowserContext } from '@playwright/test';
import { addresses as autobattler } from '@/lib/games/autobattler/addresses';
import { addresses as connectFour } from '@/lib/games/connect-four/addresses';
import { addresses as dungeon } from '@/lib/games/dungeon/addresses';
import { addresses as match3 } from '@/lib/games/match3/addresses';
import { addresses as raycaster } from '@/lib/games/raycaster/addresses';
import { atMost, median, type Row } from './row';

const BUDGET_SECONDS = { first: 3, second: 1 };
const VISITS = 3;
const CPU_SLOWDOWN = 4;
const BYTES_PER_SECOND = 10_000_000 / 8;
const LATENCY_MS = 40;
const PATIENCE_MS = 60_000;
/** Fewer, in a thumbnail of the canvas, are a background and no playfield. */
const MIN_COLOURS = 16;

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: 'en',
};

interface Start {
  readonly address: string;
  /** Selects the playfield's canvas. */
  readonly canvas: string;
  /** Selects a control that is there only once the game takes input. */
  readonly control: string;
  /** What differs for a player who has a game under way. */
  readonly again?: Partial<Start>;
}

const STARTS: Readonly<Record<string, Start>> = {
  'connect-four': {
    address: connectFour.botGame,
    canvas: 'canvas:has(+ [role=toolbar])',
    control: '[role=toolbar] button[aria-disabled=false]',
  },
  match3: {
    address: match3.current,
    canvas: 'canvas:has(+ fieldset)',
    control: 'fieldset[aria-busy=false] button',
  },
  autobattler: {
    address: autobattler.quickStart,
    canvas: 'canvas:has(~ [role=toolbar])',
    control: 'section[aria-label=Shop] button[aria-disabled=false]',
  },
  raycaster: {
    address: raycaster.quickStart,
    canvas: 'canvas[role=img]',
    control: 'button[aria-label=Fire]',
    // It continues paused.
    again: { address: raycaster.resume, control: 'dialog[open] button' },
  },
  dungeon: {
    address: dungeon.quickStart,
    canvas: 'canvas[role=img]',
    control: '[aria-label=Health]',
  },
};

/** How long a newcomer with a slow phone waits for each game. */
export async function measureFirstVisits(browser: Browser, url: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [game, start] of Object.entries(STARTS)) {
    const seconds: number[] = [];
    // The first visit only makes the server load the page and its routes.
    for (let visit = 0; visit <= VISITS; visit++) {
      const phone = await browser.newContext({ ...PHONE, baseURL: url });
      seconds.push(await secondsUntilPlayable(phone, start));
      await phone.close();
    }
    const name = `${game}: playable on a slow phone`;
    rows.push(atMost(BUDGET_SECONDS.first, name, median(seconds.slice(1)), 's'));
  }
  return rows;
}

/** The same in a new tab, for a player who has opened the game once and has the service worker. */
export async function measureSecondVisits(browser: Browser, url: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [game, start] of Object.entries(STARTS)) {
    const seconds: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const phone = await browser.newContext({ ...PHONE, baseURL: url });
      const first = await phone.newPage();
      await first.goto(start.address);
      await first.locator(start.control).first().waitFor();
      await first.evaluate('navigator.serviceWorker.ready.then(() => undefined)');
      await first.close();
      seconds.push(await secondsUntilPlayable(phone, { ...start, ...start.again }));
      await phone.close();
    }
    const name = `${game}: playable on a slow phone, second visit`;
    rows.push(atMost(BUDGET_SECONDS.second, name, median(seconds), 's'));
  }
  return rows;
}

async function secondsUntilPlayable(phone: BrowserContext, start: Start) {
  const page = await phone.newPage();
  const devTools = await phone.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await page.addInitScript(watcher(start));

  const [report] = await Promise.all([
    page.waitForEvent('console', {
      predicate: (message) => message.text().startsWith('playable '),
      timeout: PATIENCE_MS,
    }),
    page.goto(start.address, { waitUntil: 'commit' }),
  ]);
  await page.close();
  return Number(report.text().split(' ')[1]) / 1000;
}

/**
 * Runs in the page, since Playwright's own queries would add their time. A game sizes its canvas
 * when it first draws; the frame that does so is over when the next one begins. It counts only if
 * the canvas then shows a picture, so a blank one never becomes playable.
 */
function watcher({ canvas, control }: Start): string {
  return `{
    const coloursOf = (source) => {
      const sample = new OffscreenCanvas(32, 32).getContext('2d');
      sample.drawImage(source, 0, 0, 32, 32);
      return new Set(new Uint32Array(sample.getImageData(0, 0, 32, 32).data.buffer)).size;
    };
    let sized;
    requestAnimationFrame(function look() {
      const now = performance.now();
      if (sized && coloursOf(sized) >= ${MIN_COLOURS}) {
        return console.log('playable ' + now);
      }
      const playfield = document.querySelector(${JSON.stringify(canvas)});
      sized = playfield?.hasAttribute('width') && document.querySelector(${JSON.stringify(control)}) && playfield;
      requestAnimationFrame(look);
    });
  }`;
}
