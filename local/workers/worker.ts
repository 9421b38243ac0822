import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Agent, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { refusals } from '../../lib/platform/api/refusal';
import { pickLanguage } from '../../lib/platform/language';
import { KEY_HEADER } from './serve.mjs';

/** With memory to spare, V8 lets garbage grow to three times the live heap before it collects. */
export const HEAP_FLAG = '--heap-growing-percent=100';

/** A child process that serves some of the requests. It starts when needed, also after a crash. */
export class WorkerProcess {
  private readonly key = randomUUID();
  private readonly agent = new Agent({ keepAlive: true });
  private child: ChildProcess | undefined;
  private starting: Promise<number> | undefined;

  constructor(
    private readonly name: 'pages' | 'heavy',
    private readonly args: readonly string[] = [],
  ) {}

  /** Gives its port on loopback. */
  start(): Promise<number> {
    this.starting ??= new Promise((resolve, reject) => {
      const env = { ...process.env, SPIELKISTE_WORKER_KEY: this.key };
      const script = new URL(`./${this.name}.mjs`, import.meta.url);
      this.child = fork(script, this.args, { env, execArgv: [HEAP_FLAG] })
        .once('message', ({ port }: AddressInfo) => resolve(port))
        .once('error', reject)
        .once('exit', (code, signal) => {
          this.starting = undefined;
          reject(new Error(`The process for ${this.name} ended with ${signal ?? code}.`));
        });
    });
    return this.starting;
  }

  readonly request = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const port = await this.start().catch(() => undefined);
    if (!port) {
      return refuse(request, response);
    }
    const { method, url: path } = request;
    const headers = { ...request.headers, connection: 'keep-alive', [KEY_HEADER]: this.key };
    const call = forward({ host: '127.0.0.1', port, method, path, headers, agent: this.agent });
    call.on('response', (answer) => {
      const { connection: _, 'keep-alive': __, ...kept } = answer.headers;
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, kept), () => undefined);
    });
    call.on('error', () => response.headersSent || refuse(request, response));
    response.on('close', () => (response.writableFinished && request.complete) || call.destroy());
    // What is left of a refused body must be read, or the caller never gets to read the refusal.
    call.on('close', () => request.unpipe(call).resume());
    request.pipe(call);
  };

  /** A worker keeps nothing, so there is nothing to wait for. */
  close(): void {
    this.child?.kill('SIGKILL');
  }
}

function refuse({ headers }: IncomingMessage, response: ServerResponse): void {
  const { status, code } = refusals.service_down;
  const language = pickLanguage(undefined, headers['accept-language'] ?? null);
  const error = { code, message: refusals.service_down.message(language) };
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }));
}
