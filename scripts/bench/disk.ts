import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MAX_SAVE_BYTES } from '../../lib/platform/saves/contract';
import { backUp } from '../../local/launcher/backup';
import { findBackupOffer } from '../../local/launcher/data-folder';
import { bytesIn } from '../support/folder-size';
import { type Server, withServer } from '../support/server';
import { ApiClient } from './api-client';
import { atMost, figure, millisecondsFor, percentile, type Row } from './row';

const WRITES = 2600;
/** Well inside a player's quota. */
const SLOTS_PER_GUEST = 10;
const BUDGET_MB = 300;
const SETTLE_MS = 60_000;
const PROBE_PAUSE_MS = 20;

/** Random, so that Postgres cannot compress it. Base64 makes four characters of three bytes. */
const data = { filler: randomBytes(((MAX_SAVE_BYTES - 64) * 3) / 4).toString('base64') };

/** What the embedded database leaves on the disk, and what its upkeep and a backup cost a player. */
export async function disk(): Promise<Row[]> {
  const options = { env: { RATE_LIMITS: 'off', LOG_LEVEL: 'error' } };
  return [
    ...(await withServer(options, (server) => churn(server, SLOTS_PER_GUEST))),
    ...(await withServer(options, (server) => churn(server, WRITES))),
  ];
}

async function churn(server: Server, slotCount: number): Promise<Row[]> {
  const slots: { guest: ApiClient; path: string; revision: number }[] = [];
  while (slots.length < slotCount) {
    const guest = await ApiClient.guest(server.url);
    for (let slot = 0; slot < SLOTS_PER_GUEST; slot++) {
      slots.push({ guest, path: `/api/saves/dungeon/s${slot}`, revision: 0 });
    }
  }
  const megabytes = () => bytesIn(join(server.dataDir, 'postgres')) / 1e6;

  const whileWriting = await waitsDuring(server, async () => {
    for (let round = 0; round < WRITES / slotCount; round++) {
      for (const slot of slots) {
        await slot.guest.call(slot.path, { revision: slot.revision++, data }, 'PUT');
      }
    }
  });
  const written = megabytes();
  const whileBackingUp = await waitsDuring(server, () => backUpAndDiscard(server));
  const whileShrinking = await waitsDuring(server, async () => {
    for (const { guest, path, revision } of slots) {
      await guest.call(`${path}?revision=${revision}`, undefined, 'DELETE');
    }
    const end = performance.now() + SETTLE_MS;
    while (megabytes() > BUDGET_MB && performance.now() < end) {
      await setTimeout(1000);
    }
  });

  const name = `${WRITES} saves of 512 KiB to ${slotCount} slots`;
  const waits = (phase: string, values: number[]) => [
    atMost(100, `${name}: a small write ${phase}, p95`, percentile(values, 95), 'ms'),
    figure(`${name}: a small write ${phase}, longest`, Math.max(...values), 'ms'),
  ];
  return [
    figure(`${name}: database once written`, written, 'MB'),
    atMost(BUDGET_MB, `${name}: database within a minute of deleting them`, megabytes(), 'MB'),
    ...waits('while they are written', whileWriting),
    ...waits('during a backup', whileBackingUp),
    ...waits('while they are deleted', whileShrinking),
  ];
}

async function backUpAndDiscard({ dataDir }: Server): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'spielkiste-backup-'));
  try {
    await backUp(dataDir, join(folder, 'backup.tar.gz'), await findBackupOffer(dataDir));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** How long each of another player's small writes took meanwhile, in milliseconds. */
async function waitsDuring(server: Server, work: () => Promise<void>): Promise<number[]> {
  const guest = await ApiClient.guest(server.url);
  const waits: number[] = [];
  let isDone = false;
  async function probe(): Promise<void> {
    while (!isDone) {
      const body = { revision: waits.length, data: {} };
      waits.push(await millisecondsFor(() => guest.call('/api/saves/dungeon/probe', body, 'PUT')));
      await setTimeout(PROBE_PAUSE_MS);
    }
  }
  await Promise.all([
    probe(),
    work().finally(() => {
      isDone = true;
    }),
  ]);
  return waits;
}
