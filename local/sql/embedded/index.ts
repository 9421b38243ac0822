import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freeBytes } from '../../durable';
import { log } from '../../log';
import type { Backend, Query, QueryResult } from '../backend';
import { DatabaseThread, type Limits } from './thread';

const LIMITS: Limits = { answerMs: 8000, silenceMs: 60_000 };
/** Room for a new WAL file and for what recovery writes. */
const ROOM_TO_REOPEN = 32 * 2 ** 20;
const FIRST_PAUSE_MS = 500;
/** Opening takes a core for a second or two, so tries that fail grow this far apart. */
const LONGEST_PAUSE_MS = 16_000;

/**
 * The embedded Postgres: durable, looked after, and reopened when it crashes or hangs. It blocks
 * its thread while it works, so it gets its own. Postgres's refusals arrive as errors with
 * `severity` and `code`; any other error means that the database is down.
 */
export async function openEmbedded(folder: string, limits = LIMITS): Promise<Backend> {
  let thread = new DatabaseThread(folder, limits);
  await thread.ready;
  const closing = new AbortController();
  const { signal } = closing;
  /** Why it is down, while it is. */
  let fault: string | undefined;

  async function supervise(): Promise<void> {
    let pauseMs = FIRST_PAUSE_MS;
    for (;;) {
      const since = performance.now();
      const reason = await thread.ended;
      signal.throwIfAborted();
      if (reason !== fault) {
        log('error', 'database_stopped', { error: reason, folder, freeBytes: roomIn(folder) });
      }
      fault = reason;
      const hasLasted = performance.now() - since > LONGEST_PAUSE_MS;
      pauseMs = hasLasted ? FIRST_PAUSE_MS : Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
      do {
        await setTimeout(pauseMs, undefined, { signal });
      } while (roomIn(folder) < ROOM_TO_REOPEN);

      thread = new DatabaseThread(folder, limits);
      if (await thread.ready.then(() => true).catch(() => false)) {
        fault = undefined;
        log('info', 'database_reopened', { folder });
      }
    }
  }
  // It ends only by the signal.
  supervise().catch(() => undefined);

  function transaction(queries: readonly Query[], modes: string): Promise<QueryResult[]> {
    return fault || signal.aborted
      ? Promise.reject(new Error(`The database is down: ${fault ?? 'it was closed'}`))
      : thread.run(queries, modes);
  }

  return {
    query: async (query) => (await transaction([query], ''))[0] as QueryResult,
    transaction,
    close() {
      closing.abort();
      return thread.close();
    },
  };
}

/** None if the database is gone, as with its disk. A new, empty one must not take its place. */
function roomIn(folder: string): number {
  try {
    return freeBytes(join(folder, 'PG_VERSION'));
  } catch {
    return 0;
  }
}
