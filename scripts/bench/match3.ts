import type { Browser } from '@playwright/test';
import { range, sum } from '../../lib/engine/math';
import { CAMPAIGNS } from '../../lib/games/match3/content/campaigns';
import { playByBot } from '../../lib/games/match3/rules/bot';
import { playMoves, type Result, startGame } from '../../lib/games/match3/rules/game';
import type { Attempt } from '../../lib/games/match3/shapes';
import { boardAtRest, clickMove } from '../match3/board-page';
import { editDatabase } from '../support/database';
import { Server } from '../support/server';
import { ApiClient } from './api-client';
import { timeFrames } from './frames';
import { type Area, atLeast, atMost, median, millisecondsFor, percentile, type Row } from './row';
import { scriptWeight } from './script-weight';

const MOVES = 50;
const WARM_UP_ATTEMPTS = 150;
const MEASURED_ATTEMPTS = 200;
const CASCADES = 5;

const rows = (count: number, signs: string) => range(count).map(() => signs);

/** Level 1 becomes 9×9 and is won by its 50th move; level 31 becomes 10×10 with two prisms. */
const YARDSTICK_LEVELS = [
  `update match3.match3_levels set layout = '{${rows(9, '.........')}}', move_limit = ${MOVES + 5} where id = 1`,
  `update match3.match3_objectives set type = 'moves', target = ${MOVES} where level_id = 1`,
  `update match3.match3_levels set layout = '{${[...rows(4, 'jjjjjjjjjj'), 'jjjj@@jjjj', ...rows(5, 'jjjjjjjjjj')]}}' where id = 31`,
  'update match3.match3_objectives set target = 999 where level_id = 31',
];

export const match3: Area = async ({ url }, browser) => {
  const weight = await scriptWeight(browser, url, async (page) => {
    await page.goto('/match3');
    await boardAtRest(page);
  });
  const server = new Server();
  try {
    await editDatabase(server, YARDSTICK_LEVELS);
    await server.start();
    return [
      atMost(400, 'gzipped JavaScript until playable', weight, 'kB'),
      headlessSpeed(),
      ...(await verifying(server)),
      await cascadeFrames(server, browser),
    ];
  } finally {
    await server.dispose();
  }
};

/** Replays three of the bot's attempts at every level, with dealing, cascades and finales. */
function headlessSpeed(): Row {
  const attempts = CAMPAIGNS.flatMap(({ levels }) => levels).flatMap(({ level }) =>
    range(3).map((seed) => ({ level, seed, moves: playByBot(level, seed).moves })),
  );
  const rounds = range(9).map(() => {
    const start = performance.now();
    for (const { level, seed, moves } of attempts) {
      playMoves(startGame(level, seed), moves);
    }
    return (performance.now() - start) / 1000;
  });
  const moveCount = sum(attempts.map(({ moves }) => moves.length));
  return atLeast(20_000, 'headless replay', Math.round(moveCount / median(rounds)), 'moves/s');
}

/** Each attempt is a new guest's first win, which has the most to book. */
async function verifying({ url }: Server): Promise<Row[]> {
  const path = '/api/match3/campaigns/1/levels/1';
  const verifyMs: number[] = [];

  for (let count = -WARM_UP_ATTEMPTS; count < MEASURED_ATTEMPTS; count++) {
    const player = await ApiClient.guest(url);
    const { attemptId, seed, stage } = await player.call<Attempt>(`${path}/attempts`, {});
    const { moves } = playByBot(stage.level, seed);
    const verify = await millisecondsFor(async () => {
      const { completed } = await player.call<Result>(`${path}/progress`, { attemptId, moves });
      if (!completed || moves.length !== MOVES) {
        throw new Error(`The attempt was not won by move ${MOVES}.`);
      }
    });
    if (count >= 0) {
      verifyMs.push(verify);
    }
  }
  return [atMost(27, 'verifying 50 moves: median', median(verifyMs), 'ms')];
}

/** Two prisms clear all 100 cells and their jelly; measured until the board has settled again. */
async function cascadeFrames({ url }: Server, browser: Browser): Promise<Row> {
  const frames: number[] = [];
  for (const _ of range(CASCADES)) {
    const page = await browser.newPage({
      serviceWorkers: 'block',
      baseURL: url,
      viewport: { width: 1280, height: 720 },
    });
    const measure = await timeFrames(page);
    await page.goto('/match3?campaign=2&level=31');
    await boardAtRest(page);
    frames.push(
      ...(await measure(async () => {
        await clickMove(page, { from: { x: 4, y: 4 }, to: { x: 5, y: 4 } });
        await boardAtRest(page);
      })),
    );
    await page.close();
  }
  return atMost(4, 'script per frame in a full-board cascade: p95', percentile(frames, 95), 'ms');
}
