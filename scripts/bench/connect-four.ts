import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { BOOK_FILE, REPERTOIRE_FILE } from '../connect-four/files';
import { measureReviews } from '../connect-four/reviews';
import { measureSolver, middleGames, readTestSet } from '../connect-four/test-sets';
import { Server } from '../support/server';
import { ApiClient } from './api-client';
import { type Area, atLeast, atMost, figure, millisecondsFor, percentile, type Row } from './row';
import { scriptWeight } from './script-weight';

const API = '/api/connect-four';
/** A whole game on 7×6, which the first player wins. */
const COLUMNS = [4, 2, 3, 4, 3, 0, 1, 2, 3, 3, 4, 4, 1, 2, 2, 5, 3, 3, 1, 1, 0];

export const connectFour: Area = async (server, browser) => [
  ...(await scriptWeights(server, browser)),
  await sqlRoundTrips(),
  ...solverFigures(),
  ...earlySolverFigures(),
  atMost(300, 'opening repertoire', statSync(REPERTOIRE_FILE).size / 1000, 'kB'),
  atMost(40, 'opening book', statSync(BOOK_FILE).size / 1000, 'kB'),
  ...reviewFigures(),
  await botsAnswer(server, browser),
];

/** On Pascal Pons's set L2_R2 if a setting names its folder, else on positions of the same kind. */
function solverFigures(): Row[] {
  const folder = process.env.CONNECT_FOUR_TEST_SETS;
  const title = `solver, ${folder ? 'L2_R2' : 'generated middle games'}`;
  const samples = folder ? readTestSet(join(folder, 'Test_L2_R2')) : middleGames(1000);
  const { faults, nodes, milliseconds, millionNodesPerSecond } = measureSolver(samples);
  return [
    atMost(0, `${title}: wrong scores`, faults, 'positions'),
    atMost(40_000, `${title}: nodes per position`, nodes, 'nodes'),
    atLeast(3, `${title}: speed`, millionNodesPerSecond, 'M nodes/s'),
    figure(`${title}: time per position`, milliseconds, 'ms'),
  ];
}

/** Only Pons's sets have scores for positions this early. */
function earlySolverFigures(): Row[] {
  const folder = process.env.CONNECT_FOUR_TEST_SETS;
  if (!folder) {
    return [];
  }
  const title = 'solver, first 100 of L1_R2';
  const samples = readTestSet(join(folder, 'Test_L1_R2')).slice(0, 100);
  const { faults, nodes, milliseconds } = measureSolver(samples);
  return [
    atMost(0, `${title}: wrong scores`, faults, 'positions'),
    atMost(300_000, `${title}: nodes per position`, nodes, 'nodes'),
    figure(`${title}: time per position`, milliseconds, 'ms'),
  ];
}

const REVIEWED_GAMES = 200;

/** The games take minutes and are the same in every round, so they are measured once. */
let reviews: ReturnType<typeof measureReviews> | undefined;

function reviewFigures(): Row[] {
  reviews ??= measureReviews(REVIEWED_GAMES);
  const { unproved, unexplained, masterMistakes, gameMs, masterMoveMs } = reviews;
  const title = `analysis of ${REVIEWED_GAMES} games`;
  return [
    atMost(0, `${title}: with a position not proved`, unproved, 'games'),
    atMost(0, `${title}: result not explained by the turning points`, unexplained, 'games'),
    atMost(10_000, `${title}: CPU time a game, p95`, percentile(gameMs, 95), 'ms'),
    atMost(0, 'the strongest bot gives away a win or a draw', masterMistakes, 'moves'),
    atMost(3000, 'the strongest bot: CPU time a move, p99', percentile(masterMoveMs, 99), 'ms'),
    figure('the strongest bot: CPU time of the slowest move', Math.max(...masterMoveMs), 'ms'),
  ];
}

/** With the download of the book. */
async function botsAnswer({ url }: Server, browser: Browser): Promise<Row> {
  const page = await browser.newPage({ serviceWorkers: 'block', baseURL: url, locale: 'en' });
  try {
    await page.goto('/connect-four/local/play?new=master');
    await page.getByRole('button', { name: 'Column 4' }).click();
    const answer = page.getByRole('cell', { name: /^yellow, / });
    const ms = await millisecondsFor(() => answer.waitFor({ state: 'attached' }));
    return atMost(3000, 'the strongest bot answers the first move', ms, 'ms');
  } finally {
    await page.close();
  }
}

async function scriptWeights({ url }: Server, browser: Browser): Promise<Row[]> {
  const bot = await scriptWeight(browser, url, async (page) => {
    await page.goto('/connect-four');
    await page.getByRole('link', { name: 'Play the bot now' }).click();
    await page.getByRole('toolbar').waitFor();
  });

  const { gameCode } = await openLobby(url);
  const online = await scriptWeight(browser, url, async (page) => {
    await page.goto(`/connect-four/invite/${gameCode}`);
    // The socket opens once Ably's SDK, the last script, has loaded.
    await Promise.all([
      page.waitForEvent('websocket'),
      page.getByRole('button', { name: 'Join game' }).click(),
    ]);
  });

  return [
    atMost(400, 'against the bot: gzipped JavaScript until playable', bot, 'kB'),
    atMost(400, 'online: gzipped JavaScript until playable', online, 'kB'),
  ];
}

/** Through the edge build, where each round trip is an HTTP request. */
async function sqlRoundTrips(): Promise<Row> {
  const counter = new URL('./log-sql.mjs', import.meta.url);
  const server = await new Server({
    env: { SPIELKISTE_API: 'edge', NODE_OPTIONS: `--import=${counter}` },
  }).start();
  try {
    const { move } = await startGame(server.url);
    for (const ply of COLUMNS.keys()) {
      await move(ply);
    }
    await server.stop();

    // A request's log line follows its own round trips.
    const requests = server.output.split(/(?<="durationMs":\d+\})/);
    const counts = requests
      .filter((lines) => lines.includes('/drop"'))
      .map((lines) => lines.split('sql round trip').length - 1);
    if (counts.length !== COLUMNS.length || counts.includes(0)) {
      throw new Error(`The round trips of ${COLUMNS.length} moves were miscounted as [${counts}].`);
    }
    return atMost(
      2,
      'SQL round trips of a move: most in a game',
      Math.max(...counts),
      'round trips',
    );
  } finally {
    await server.dispose();
  }
}

async function openLobby(url: string) {
  const creator = await ApiClient.guest(url);
  const lobby = { playerName: 'One', fieldSize: { x: 7, y: 6 } };
  return {
    creator,
    ...(await creator.call<{ gameId: string; gameCode: string }>(`${API}/games`, lobby)),
  };
}

async function startGame(url: string) {
  const { creator, gameId, gameCode } = await openLobby(url);
  const joiner = await ApiClient.guest(url);
  await joiner.call(`${API}/join`, { playerName: 'Two', gameCode });

  const move = (ply: number) =>
    (ply % 2 === 0 ? creator : joiner).call(`${API}/games/${gameId}/drop`, {
      column: COLUMNS[ply],
      ply,
    });
  return { move };
}
