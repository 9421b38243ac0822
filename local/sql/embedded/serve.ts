import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { messages } from '@electric-sql/pglite';
import { reasonOf } from '../../launcher/start-error';
import { openEngine } from './engine';
import { type Answer, type Batch, type FromWorker, monotonicMs, type ToWorker } from './messages';
import { BatchQueue } from './queue';
import { DROP_SNAPSHOTS } from './snapshot';
import { Upkeep } from './upkeep';

const TICK_MS = 1000;
const DISK_FULL = '53100';

/** The worker thread's whole life. No answer leaves before all that it saw is on the disk. */
export async function serveBatches(port: MessagePort, folder: string): Promise<void> {
  const send = (message: FromWorker) => port.postMessage(message);
  function stop(reason: string): never {
    send({ kind: 'stopped', reason });
    // Ends this thread alone.
    process.exit(1);
  }

  const engine = await openEngine(folder, stop);
  const { session, flush, close } = engine;
  session.rows(DROP_SNAPSHOTS);
  const upkeep = new Upkeep(engine, folder);
  const queue = new BatchQueue();
  let isClosing = false;
  let nextTurn: NodeJS.Immediate | undefined;

  function accept(message: ToWorker): void {
    if (message === 'close') {
      isClosing = true;
    } else {
      queue.add(message);
    }
  }

  function acceptAll(): void {
    for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port)) {
      accept(got.message);
    }
  }

  function answer({ id, queries, modes }: Batch): Answer {
    try {
      return { id, results: session.run(queries, modes) };
    } catch (error) {
      if (!(error instanceof messages.DatabaseError)) {
        throw error;
      }
      const { message, severity, code, detail, constraint } = error;
      return { id, refusal: { message, severity, code, detail, constraint } };
    }
  }

  function answerGroup(): number {
    const answers: Answer[] = [];
    acceptAll();
    queue.runGroup((batch) => {
      if (monotonicMs() < batch.deadline) {
        answers.push(answer(batch));
      }
      acceptAll();
    });
    const walPosition = flush();
    send({ kind: 'answers', answers });
    for (const answer of answers) {
      // Half a site would pass for a healthy one, so it closes until there is room.
      if ('refusal' in answer && answer.refusal.code === DISK_FULL) {
        stop(answer.refusal.message);
      }
    }
    return walPosition;
  }

  function keepUp(walPosition: number): boolean {
    try {
      return upkeep.step(walPosition);
    } catch (error) {
      if (!(error instanceof messages.DatabaseError) || error.code === DISK_FULL) {
        stop(reasonOf(error));
      }
      send({ kind: 'upkeep-failed', reason: error.message });
      return false;
    }
  }

  /** Play and upkeep take turns, so that neither can starve the other. */
  function turn(): void {
    clearImmediate(nextTurn);
    const walPosition = answerGroup();
    acceptAll();
    if (isClosing && queue.isEmpty) {
      clearInterval(ticker);
      port.removeAllListeners('message');
      void close().finally(() => process.exit(0));
    } else if (queue.offerSlowTurn(() => keepUp(walPosition)) || !queue.isEmpty) {
      nextTurn = setImmediate(turn);
    }
  }

  // Arrears, as after a crash, are long steps, and so come before anyone waits.
  while (keepUp(flush())) {}

  const ticker = setInterval(turn, TICK_MS);
  port.on('message', (message: ToWorker) => {
    accept(message);
    turn();
  });
  send({ kind: 'ready' });
}
