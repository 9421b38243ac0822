import type { Answer, Exchanges, Kind } from './questions';

/** The page's end of the worker that searches. Works until `signal` aborts. */
export class Engine {
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (answer: Answer['answer'] | undefined) => void>();

  constructor(private readonly signal: AbortSignal) {
    // At once, so that the script is here should the network drop.
    this.worker = this.start();
    signal.addEventListener('abort', () => this.stop());
  }

  /** Undefined if the worker could not be loaded or has failed. The next question tries again. */
  ask<K extends Kind>(kind: K, question: Exchanges[K]['question']) {
    return new Promise<Exchanges[K]['answer'] | undefined>((resolve) => {
      if (this.signal.aborted) {
        return resolve(undefined);
      }
      const id = ++this.lastId;
      this.waiting.set(id, resolve);
      this.worker ??= this.start();
      this.worker.postMessage({ id, kind, ...question });
    });
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url));
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      this.waiting.get(data.id)?.(data.answer);
      this.waiting.delete(data.id);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop();
    });
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const resolve of this.waiting.values()) {
      resolve(undefined);
    }
    this.waiting.clear();
  }
}
