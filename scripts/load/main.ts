// Usage: npm run load. It starts a server of its own on loopback, and cannot be aimed elsewhere.
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { range, sum } from '../../lib/engine/math';
import { ensureBuild } from '../../local/launcher/build';
import { reasonOf } from '../../local/launcher/start-error';
import { atLeast, atMost, figure, median, percentile, type Row } from '../bench/row';
import { Server } from '../support/server';
import { MAX_PLIES, Table, type Timer } from './table';

const GAMES = 200;
const MOVE_EVERY_MS = 5000;
const STEADY_MS = 120_000;
const FLAT_OUT_MS = 15_000;
/** Enough requests at once to keep the server busy, and too few to time out in its queue. */
const FLAT_OUT_GAMES = 32;
/** Time for the last events to arrive. */
const SETTLE_MS = 2000;
const MAX_GROWTH_PERCENT = 10;

const times = new Map<string, number[]>();
const errors: string[] = [];

const time: Timer = async (route, call) => {
  const start = performance.now();
  const result = await call();
  times.set(route, [...(times.get(route) ?? []), performance.now() - start]);
  return result;
};

function noteError(error: unknown): void {
  errors.push(reasonOf(error));
}

/** A move's time counts from when it was due, so that a slow server cannot hide its queue. */
async function playSteadily(table: Table, firstDue: number): Promise<number[]> {
  const latencies: number[] = [];
  for (let due = firstDue; due < firstDue + STEADY_MS; due += MOVE_EVERY_MS) {
    await setTimeout(due - performance.now());
    await table.move().catch(noteError);
    latencies.push(performance.now() - due);
  }
  return latencies;
}

/** The server's resident megabytes, once a second. */
async function watchMemory({ pid }: Server): Promise<number[]> {
  const samples: number[] = [];
  for (const end = performance.now() + STEADY_MS; performance.now() < end; await setTimeout(1000)) {
    samples.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1000);
  }
  return samples;
}

async function movesPerSecondFlatOut(tables: readonly Table[]): Promise<number> {
  const plies = () => sum(tables.map(({ ply }) => ply));
  const [before, start] = [plies(), performance.now()];
  await Promise.all(
    tables.slice(0, FLAT_OUT_GAMES).map(async (table) => {
      while (performance.now() < start + FLAT_OUT_MS && table.ply < MAX_PLIES) {
        await table.move().catch(noteError);
      }
    }),
  );
  return ((plies() - before) * 1000) / (performance.now() - start);
}

async function measure(server: Server, tables: Table[]): Promise<Row[]> {
  console.error(`Opening ${GAMES} games …`);
  for (const _ of range(GAMES)) {
    tables.push(await Table.open(server, time));
  }

  console.error(`A move every ${MOVE_EVERY_MS / 1000} s in each, for ${STEADY_MS / 1000} s …`);
  const start = performance.now();
  const [memory, ...perTable] = await Promise.all([
    watchMemory(server),
    ...tables.map((table, index) => playSteadily(table, start + (index * MOVE_EVERY_MS) / GAMES)),
  ]);
  const latencies = perTable.flat();
  const third = Math.floor(memory.length / 3);
  const [middle, last] = [median(memory.slice(third, -third)), median(memory.slice(-third))];

  console.error('As fast as it goes …');
  const saturation = await movesPerSecondFlatOut(tables);
  await setTimeout(SETTLE_MS);
  let lost = 0;
  for (const table of tables) {
    lost += table.ply - (await table.storedPly());
  }

  return [
    ...[...times].map(([route, all]) => figure(`${route}, alone: median`, median(all), 'ms')),
    figure('moves at the steady rate', latencies.length, 'moves'),
    figure('move: p50', median(latencies), 'ms'),
    atMost(MOVE_EVERY_MS, 'move: p99', percentile(latencies, 99), 'ms'),
    atMost(0, 'errors', errors.length, 'requests'),
    atMost(0, 'moves not stored', lost, 'moves'),
    atMost(0, 'moves not heard', sum(tables.map(({ unheard }) => unheard)), 'events'),
    figure('memory, last 40 s: median', last, 'MB'),
    atMost(
      MAX_GROWTH_PERCENT,
      'memory growth over the 40 s before',
      (last / middle - 1) * 100,
      '%',
    ),
    atLeast((GAMES * 1000) / MOVE_EVERY_MS, 'saturation', saturation, 'moves/s'),
  ];
}

await ensureBuild();
const server = new Server({ env: { LOG_LEVEL: 'warn' } });
const tables: Table[] = [];
try {
  const rows = await measure(await server.start(), tables);
  console.table(rows);
  for (const error of new Set(errors.slice(0, 10))) {
    console.error(error);
  }
  process.exitCode = rows.every(({ ok }) => ok) ? 0 : 1;
} finally {
  for (const table of tables) {
    table.close();
  }
  await server.dispose();
}
