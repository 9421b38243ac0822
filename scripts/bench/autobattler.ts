import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { range } from '../../lib/engine/math';
import type { State } from '../../lib/games/autobattler/contract';
import type { Party } from '../../lib/platform/parties/contract';
import { GAMES, openLargeFight } from '../autobattler/large-fight';
import { playBotGame } from '../autobattler/simulation';
import type { Server } from '../support/server';
import { ApiClient } from './api-client';
import { actionsAtOnce } from './autobattler-table';
import { timeFrames } from './frames';
import { type Area, atMost, median, millisecondsFor, percentile, type Row } from './row';
import { scriptWeight } from './script-weight';

const WARM_UP_GAMES = 10;
const MEASURED_GAMES = 30;
/** Rounds 5-1 to 5-3 follow: duels with full boards, and most players still in. */
const ROUNDS_BEFORE_LATE = 24;
const LATE_ROUNDS = 3;

export const autobattler: Area = async (server, browser) => [
  await wholeGame(),
  ...(await lateRounds(server)),
  ...(await actionsAtOnce(server)),
  await fightFrames(server, browser),
  await weight(server, browser),
  await tableWeight(server, browser),
];

async function wholeGame(): Promise<Row> {
  const gameMs: number[] = [];
  for (const number of range(WARM_UP_GAMES + MEASURED_GAMES)) {
    gameMs.push(await millisecondsFor(async () => playBotGame(number, { difficulty: 'hard' })));
  }
  return atMost(
    300,
    'a whole game of eight hard bots: median',
    median(gameMs.slice(WARM_UP_GAMES)),
    'ms',
  );
}

/** `next` against hard bots. */
async function lateRounds({ url }: Server): Promise<Row[]> {
  const client = await ApiClient.guest(url);
  const samples: { nextMs: number; bytes: number }[] = [];

  for (let game = -WARM_UP_GAMES; game < MEASURED_GAMES; game++) {
    const { game_id } = await client.call<State>(GAMES, { difficulty: 'hard' });
    let state = await client.call<State>(`${GAMES}/${game_id}/autoplay`, {
      rounds: ROUNDS_BEFORE_LATE,
    });
    for (let round = 0; round < LATE_ROUNDS && state.phase === 'planning'; round++) {
      const nextMs = await millisecondsFor(async () => {
        state = await client.call<State>(`${GAMES}/${game_id}/action`, { action: 'next' });
      });
      if (game >= 0) {
        samples.push({ nextMs, bytes: gzipSync(JSON.stringify(state)).length });
      }
    }
  }

  const next = median(samples.map(({ nextMs }) => nextMs));
  return [
    atMost(39, 'next on a late round: median', next, 'ms'),
    atMost(
      30,
      'its answer, gzipped: largest',
      Math.max(...samples.map(({ bytes }) => bytes)) / 1000,
      'kB',
    ),
  ];
}

async function fightFrames({ url }: Server, browser: Browser): Promise<Row> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    baseURL: url,
    viewport: { width: 1280, height: 720 },
  });
  const measure = await timeFrames(page);
  await openLargeFight(page);
  const frames = await measure(() =>
    page.getByRole('timer').waitFor({ state: 'detached', timeout: 90_000 }),
  );
  await page.close();
  return atMost(4, 'script per frame in a fight of 9 against 9: p95', percentile(frames, 95), 'ms');
}

async function weight({ url }: Server, browser: Browser): Promise<Row> {
  const kilobytes = await scriptWeight(browser, url, async (page) => {
    await page.goto('/autobattler');
    await page.getByRole('button', { name: 'New game' }).click();
    await page.getByRole('button', { name: 'Fight ▶' }).waitFor();
  });
  return atMost(400, 'gzipped JavaScript until playable', kilobytes, 'kB');
}

async function tableWeight({ url }: Server, browser: Browser): Promise<Row> {
  const host = await ApiClient.guest(url);
  const { partyId, code } = await host.call<{ partyId: string; code: string }>('/api/parties', {});
  const kilobytes = await scriptWeight(browser, url, async (page) => {
    await page.request.post('/api/guest', { data: {} });
    await page.request.post('/api/parties/join', { data: { code } });
    const { round } = await host.call<Party>(`/api/parties/${partyId}/rounds`, {
      game: 'autobattler',
    });
    await page.goto(round?.path ?? '');
    await page.getByRole('button', { name: 'Ready' }).waitFor();
  });
  return atMost(400, 'gzipped JavaScript until playable in a party', kilobytes, 'kB');
}
