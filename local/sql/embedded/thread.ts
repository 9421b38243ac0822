import { Worker } from 'node:worker_threads';
import { reasonOf } from '../../launcher/start-error';
import { log } from '../../log';
import type { Query, QueryResult } from '../backend';
import { type Answer, type FromWorker, monotonicMs, type ToWorker } from './messages';

export interface Limits {
  /** A batch that has no answer by then fails. */
  readonly answerMs: number;
  /** A worker that gives no sign of life for this long is ended. */
  readonly silenceMs: number;
}

const WATCH_MS = 250;

interface Caller {
  readonly deadline: number;
  resolve(results: QueryResult[]): void;
  reject(error: Error): void;
}

/** One life of the database's worker thread, seen from outside. */
export class DatabaseThread {
  /** Rejects if the worker ends before it has opened the database. */
  readonly ready: Promise<void>;
  /** Gives the reason, once the worker is gone. */
  readonly ended: Promise<string>;

  private readonly worker: Worker;
  private readonly callers = new Map<number, Caller>();
  private watchdog: NodeJS.Timeout | undefined;
  private lastId = 0;
  /** Counted in ticks, so that a machine that slept does not look like a worker that hangs. */
  private silentMs = 0;
  private reason: string | undefined;

  constructor(
    folder: string,
    private readonly limits: Limits,
  ) {
    this.worker = new Worker(new URL('./worker.mjs', import.meta.url), { workerData: folder });
    this.worker.on('error', (error) => {
      this.reason ??= reasonOf(error);
    });
    this.ended = new Promise((resolve) => this.worker.once('exit', () => resolve(this.end())));
    this.ready = new Promise((resolve, reject) => {
      this.worker.on('message', (message: FromWorker) => this.receive(message, resolve));
      void this.ended.then((reason) => reject(new Error(reason)));
    });
  }

  run(queries: readonly Query[], modes: string): Promise<QueryResult[]> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      const deadline = monotonicMs() + this.limits.answerMs;
      this.send({ id, queries, modes, deadline });
      this.callers.set(id, { deadline, resolve, reject });
    });
  }

  /** Answers what was asked before. One that is still opening is cut off, which is safe. */
  async close(): Promise<void> {
    if (this.watchdog) {
      this.send('close');
    } else {
      await this.worker.terminate();
    }
    await this.ended;
  }

  private send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private receive(message: FromWorker, onReady: () => void): void {
    this.silentMs = 0;
    if (message.kind === 'answers') {
      for (const answer of message.answers) {
        this.deliver(answer);
      }
    } else if (message.kind === 'ready') {
      this.watchdog = setInterval(() => this.watch(), WATCH_MS);
      onReady();
    } else if (message.kind === 'stopped') {
      this.reason ??= message.reason;
    } else {
      log('error', 'database_upkeep_failed', { error: message.reason });
    }
  }

  private deliver(answer: Answer): void {
    const caller = this.callers.get(answer.id);
    this.callers.delete(answer.id);
    if ('results' in answer) {
      caller?.resolve(answer.results);
    } else {
      caller?.reject(Object.assign(new Error(), answer.refusal));
    }
  }

  private watch(): void {
    const now = monotonicMs();
    for (const [id, { deadline, reject }] of this.callers) {
      if (deadline <= now) {
        this.callers.delete(id);
        reject(new Error(`The database gave no answer in ${this.limits.answerMs} ms.`));
      }
    }
    this.silentMs += WATCH_MS;
    if (this.silentMs > this.limits.silenceMs) {
      this.reason ??= `it gave no sign of life for ${this.limits.silenceMs} ms`;
      void this.worker.terminate();
    }
  }

  private end(): string {
    const reason = this.reason ?? 'its thread ended';
    clearInterval(this.watchdog);
    for (const { reject } of this.callers.values()) {
      reject(new Error(`The database is down: ${reason}`));
    }
    this.callers.clear();
    return reason;
  }
}
