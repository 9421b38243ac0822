import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { portOf } from '../../local/http';

/** Debian keeps the server's programs here, off the PATH. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface ScratchDatabase {
  readonly url: string;
  drop(): Promise<void>;
}

/** An empty database on the server in TEST_DATABASE_URL, or undefined if none is named. */
export async function createScratchDatabase(): Promise<ScratchDatabase | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    return undefined;
  }
  const name = `spielkiste_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(serverUrl);
  url.pathname = name;
  await runSql(serverUrl, [`create database ${name}`]);
  return { url: url.href, drop: () => runSql(serverUrl, [`drop database ${name} with (force)`]) };
}

export async function runSql(url: string, statements: readonly string[]): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) {
      await client.query(statement);
    }
  } finally {
    await client.end();
  }
}

/** The same, or else a cluster of its own if Postgres is installed. */
export async function obtainPostgres(): Promise<ScratchDatabase | undefined> {
  const named = await createScratchDatabase();
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(':'),
  ];
  const bin = folders.find((folder) => existsSync(join(folder, 'initdb')));
  return named ?? (bin ? startCluster(bin) : undefined);
}

async function startCluster(bin: string): Promise<ScratchDatabase> {
  const folder = join(tmpdir(), `spielkiste-postgres-${randomUUID()}`);
  const port = await freePort();
  function run(program: string, ...args: string[]): void {
    // Postgres refuses to run as root.
    const prefix = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
    const [command = '', ...rest] = [...prefix, join(bin, program), '-D', folder, ...args];
    execFileSync(command, rest, { cwd: '/', stdio: ['ignore', 'ignore', 'inherit'] });
  }

  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale');
  run(
    'pg_ctl',
    '-w',
    '-l',
    join(folder, 'log'),
    '-o',
    `-h 127.0.0.1 -p ${port} -k ${folder}`,
    'start',
  );
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async drop() {
      run('pg_ctl', '-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const port = portOf(server);
  await once(server.close(), 'close');
  return port;
}
