import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSecrets } from '../../local/launcher/data-folder';
import { projectRoot } from '../../local/project-root.mjs';
import { copyTemplateDatabase } from './template';

/** Set to nothing, which also outranks a developer's .env files: tests never reach real services. */
const NO_SERVICES = Object.fromEntries(
  [
    'DATABASE_URL',
    'DATABASE_URL_UNPOOLED',
    'KV_REST_API_URL',
    'KV_REST_API_TOKEN',
    'UPSTASH_REDIS_REST_URL',
    'UPSTASH_REDIS_REST_TOKEN',
    'ABLY_API_KEY',
    'AUTH_SECRET',
    'ADMIN_PASSWORD',
    'CRON_SECRET',
    'SPIELKISTE_RELAY_ENDPOINT',
    'SPIELKISTE_API',
    'RATE_LIMITS',
    'LOG_LEVEL',
    'STUN_URLS',
  ].map((name) => [name, '']),
);

export interface ServerOptions {
  /** In place of this checkout's `local/start.mjs`, such as an installed package's. */
  readonly program?: string;
  /** For Node itself, and not the launcher. */
  readonly nodeFlags?: readonly string[];
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** The launcher creates the database itself, as on a first start. */
  readonly startsEmpty?: boolean;
}

/** The real launcher in a process of its own, on a free port and a scratch data folder. */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  /** Both known once started, and kept over restarts. */
  url = '';
  port = 0;
  /** Everything printed since the last start. */
  output = '';

  private process: ChildProcess | undefined;

  constructor(private readonly options: ServerOptions = {}) {
    if (!options.startsEmpty) {
      copyTemplateDatabase(join(this.dataDir, 'postgres'));
      loadSecrets(this.dataDir);
    }
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  /** Rejects with what the launcher printed if it ends instead. */
  async start(): Promise<this> {
    const { program = join(projectRoot, 'local/start.mjs'), args = [], env } = this.options;
    const { nodeFlags = [] } = this.options;
    const child = spawn(
      process.execPath,
      [...nodeFlags, program, '--port', String(this.port), '--data-dir', this.dataDir, ...args],
      // Playwright sets FORCE_COLOR, about which Node would print a warning beside NO_COLOR.
      {
        env: { ...process.env, FORCE_COLOR: undefined, ...NO_SERVICES, ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    );
    this.process = child;
    this.output = '';

    this.url = await new Promise<string>((resolve, reject) => {
      const collect = (chunk: Buffer) => {
        this.output += chunk;
        const url = /is running at (\S+)\s/.exec(String(chunk))?.[1];
        if (url) {
          resolve(url);
        }
      };
      child.stdout.on('data', collect);
      child.stderr.on('data', collect);
      child.on('close', (code) => reject(new Error(`Exit code ${code}: ${this.output}`)));
    });
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** Gives the exit code, or null if the signal left the launcher no say. */
  async stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    const child = this.process;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child?.exitCode ?? null;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

export async function withServer<T>(options: ServerOptions, use: (server: Server) => Promise<T>) {
  const server = new Server(options);
  try {
    return await use(await server.start());
  } finally {
    await server.dispose();
  }
}
