import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { range, sum } from '../../lib/engine/math';
import { createRandom } from '../../lib/engine/random';
import { reasonOf } from '../../local/launcher/start-error';
import { newPlayers } from '../bench/moves';
import { OnlineGame, type Players, RATED } from '../bench/online-game';
import { atLeast, atMost, figure, median, percentile, type Row } from '../bench/row';
import type { Server } from '../support/server';

const MOVE_EVERY_MS = 5000;
/** While a clock runs, the waiting player's page reads the game after this long without news. */
const SILENCE_MS = 3500;
const STEADY_MS = 120_000;
const MAX_P99_MS = 250;
const MAX_GROWTH_PERCENT = 10;
/** Games are this far along at most when the measuring begins, so that their ends are spread. */
const HEAD_START_PLIES = 20;
const OPENING_AT_ONCE = 20;

/** Keeps this many rated games going at a steady pace. One that ends is checked and replaced. */
export async function holdGames(server: Server, count: number, hasChecks: boolean): Promise<Row[]> {
  const random = createRandom(count, 'load');
  const open = (players: Players) => OnlineGame.open(server, players, random, RATED);
  const latencies: number[] = [];
  const errors: string[] = [];
  let ended = 0;

  async function seatPlayers() {
    const players = await newPlayers(server, { isProxied: true });
    const game = await open(players);
    for (let left = random.int(0, HEAD_START_PLIES); left > 0 && !game.isOver; left--) {
      await game.move();
    }
    return { players, game: game.isOver ? await game.close().then(() => open(players)) : game };
  }

  /** A move's time counts from when it was due, so that a slow server cannot hide its queue. */
  async function keepPlaying(table: { players: Players; game: OnlineGame }, firstDue: number) {
    for (let due = firstDue; due < firstDue + STEADY_MS; due += MOVE_EVERY_MS) {
      await setTimeout(due - performance.now());
      latencies.push((await table.game.move()) - due);
      if (table.game.isOver) {
        ended++;
        await table.game.close();
        table.game = await open(table.players);
      }
      if (hasChecks) {
        await setTimeout(due + SILENCE_MS - performance.now());
        await table.game.check();
      }
    }
  }

  const tables = [];
  while (tables.length < count) {
    tables.push(...(await Promise.all(range(OPENING_AT_ONCE).map(seatPlayers))));
  }
  console.error(`A move every ${MOVE_EVERY_MS / 1000} s in each, for ${STEADY_MS / 1000} s …`);
  const start = performance.now();
  const noteError = (error: unknown) => errors.push(reasonOf(error));
  const [memory] = await Promise.all([
    watchMemory(server),
    ...tables.map((table, index) =>
      keepPlaying(table, start + (index * MOVE_EVERY_MS) / count).catch(noteError),
    ),
  ]);
  for (const { game } of tables) {
    await game.close().catch(noteError);
  }
  for (const error of new Set(errors.slice(0, 10))) {
    console.error(error);
  }

  const third = Math.floor(memory.length / 3);
  const [middle, last] = [median(memory.slice(third, -third)), median(memory.slice(-third))];
  return [
    atLeast((count * STEADY_MS) / MOVE_EVERY_MS, 'moves heard', latencies.length, 'moves'),
    figure('games ended, rated and replaced', ended, 'games'),
    atMost(0, 'errors, and games not stored as played', errors.length, 'games'),
    figure('move: p50', median(latencies), 'ms'),
    atMost(MAX_P99_MS, 'move: p99', percentile(latencies, 99), 'ms'),
    figure('memory, last 40 s: median', last, 'MB'),
    atMost(
      MAX_GROWTH_PERCENT,
      'memory growth over the 40 s before',
      (last / middle - 1) * 100,
      '%',
    ),
  ];
}

/** The resident megabytes of the launcher and its worker processes, every few seconds. */
async function watchMemory({ pid }: Server): Promise<number[]> {
  const samples: number[] = [];
  for (const end = performance.now() + STEADY_MS; performance.now() < end; await setTimeout(4000)) {
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
    const processes = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
    const own = processes.filter(([id, parent]) => id === pid || parent === pid);
    samples.push(sum(own.map(([, , kilobytes = 0]) => kilobytes)) / 1000);
  }
  return samples;
}
