import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod';
import { CROWDED, LONE, type MoveSpeed } from './moves';

const run = promisify(execFile);
const TIME_LIMIT_MS = 150_000;

const resultSchema = z.object({ p50: z.number(), movesPerS: z.number() });

let installed: Promise<string> | undefined;

/**
 * Runs the same scenarios on boardgame.io, from the folder in `BOARDGAME_IO_PEER`. Its `bench.cjs`
 * takes a list of `[games, rounds, pause]`, and prints a line of JSON for each.
 */
export async function measurePeer(folder: string, databaseUrl: string): Promise<MoveSpeed> {
  installed ??= install(resolve(folder));
  const scenarios = [LONE, CROWDED].map(({ games, rounds, pauseMs }) => [games, rounds, pauseMs]);
  const { stdout } = await run(process.execPath, ['bench.cjs', JSON.stringify(scenarios)], {
    cwd: await installed,
    env: { ...process.env, NODE_ENV: 'production', PEER_DATABASE_URL: databaseUrl },
    timeout: TIME_LIMIT_MS,
  });
  const lines = stdout.trim().split('\n').slice(-scenarios.length);
  const [lone, crowded] = z
    .tuple([resultSchema, resultSchema])
    .parse(lines.map((line) => JSON.parse(line)));
  return { loneMoveMs: lone.p50, movesPerSecond: crowded.movesPerS };
}

/** In a copy, since the folder may be read-only. */
async function install(folder: string): Promise<string> {
  if (existsSync(join(folder, 'node_modules'))) {
    return folder;
  }
  const copy = mkdtempSync(join(tmpdir(), 'spielkiste-peer-'));
  process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
  cpSync(folder, copy, { recursive: true });
  await run('npm install --ignore-scripts --no-audit --no-fund', { cwd: copy, shell: true });
  return copy;
}
