import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Backups } from '../../lib/platform/host';
import { closeServer, isSecret, portOf } from '../http';
import { offerBackups } from '../launcher/data-folder';
import { reasonOf } from '../launcher/start-error';
import { log } from '../log';
import type { Backend } from '../sql/backend';
import { readArchive } from './archive';
import { BackupStore } from './store';

/** How soon after a start the day's backup is made, and a failed one tried again. */
const CHECK_MS = 5 * 60_000;
/** A reader that stalls would otherwise hold the WAL for good. */
const STALL_MS = 60_000;

/**
 * Backs up the running embedded database: daily, on demand, and for the `backup` command, which
 * finds a loopback port and its token in the lock. The caller holds that lock.
 */
export async function startBackups(
  dataDir: string,
  database: Backend,
): Promise<Backups & { close(): Promise<void> }> {
  const store = new BackupStore(dataDir, database);
  const token = randomBytes(32).toString('base64url');
  const server = createServer((request, response) => {
    if (!isSecret(request.headers.authorization, `Bearer ${token}`)) {
      response.writeHead(401).end();
      return;
    }
    pipeline(readArchive(dataDir, database), response).catch((error: unknown) =>
      log('error', 'backup_failed', { error: reasonOf(error) }),
    );
  }).setTimeout(STALL_MS);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  offerBackups(dataDir, { port: portOf(server), token });

  // The store logs its own failures.
  const timer = setInterval(() => store.makeDailyIfDue().catch(() => undefined), CHECK_MS);
  return {
    last: () => store.last(),
    failure: () => store.failure(),
    make: () => store.make(),
    async close() {
      clearInterval(timer);
      await Promise.all([store.close(), closeServer(server)]);
    },
  };
}
