import { statSync, writeFileSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type * as Api from '../api/entry';

const TICK_MS = 1000;
/** A process that misses its ticks for this long was suspended, or its machine was. */
const FROZEN_MS = 5000;

/**
 * Tells the deadlines for how long this server was away. The time of the file `last-seen` is when
 * it last worked, which a crash or a power cut leaves behind just as a clean stop does.
 */
export async function reportAbsences(dataDir: string, api: typeof Api) {
  const file = join(dataDir, 'last-seen');
  const log = api.createLog('launcher', []);
  async function report(since: number): Promise<void> {
    await api.noteOutage(since, log);
    // If the database is down too, the first request that gets through ends the outage.
    await api.endOutage(log).catch(() => undefined);
  }

  // Without the file, as after a restore, the server may have been away for any time.
  const stamp = statSync(file, { throwIfNoEntry: false });
  await report(Math.floor(stamp?.mtimeMs ?? 0));
  if (!stamp) {
    writeFileSync(file, '');
  }

  let lastTick = Date.now();
  const timer = setInterval(() => {
    const now = new Date();
    if (now.getTime() - lastTick > FROZEN_MS) {
      report(lastTick);
    } else if (!api.isOutageOpen()) {
      // A stamp that stays behind only makes the next outage seem longer.
      utimes(file, now, now).catch(() => undefined);
    }
    lastTick = now.getTime();
  }, TICK_MS);
  return { close: () => clearInterval(timer) };
}
