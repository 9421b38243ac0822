import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Backend } from '../backend';

const RETRY_MS = 5000;

/** Nobody is copying from a database that has only just opened. */
export const DROP_SNAPSHOTS =
  'select pg_drop_replication_slot(slot_name) from pg_replication_slots';

export interface WalFile {
  readonly name: string;
  /** What follows is left over from the file's earlier use. */
  readonly usedBytes: number;
}

/**
 * Lets the files of a running database be copied, as `pg_basebackup` does. The copy gets the
 * control file of the start and all WAL since, so opening it replays whatever changed meanwhile.
 * `pg_backup_start` would do the same, but holds everyone up for two new WAL files.
 */
export interface Snapshot {
  readonly controlFile: Buffer;
  /** Ask once every other file is copied. */
  walFiles(): Promise<WalFile[]>;
  /** Ask last. Rejects if the database was reopened, and so may have reused a WAL file. */
  verify(): Promise<void>;
}

export async function* withSnapshot<T>(
  database: Backend,
  copy: (snapshot: Snapshot) => AsyncIterable<T>,
): AsyncGenerator<T> {
  const slot = `backup_${randomBytes(8).toString('hex')}`;
  const rows = async (query: string, ...params: string[]) =>
    (await database.query({ query, params })).rows as string[][];

  try {
    // The slot keeps the WAL since the checkpoint that the control file names.
    const [[start = '', control = ''] = []] = await rows(
      `select lsn, encode(pg_read_binary_file('global/pg_control'), 'hex')
      from pg_create_physical_replication_slot($1, true)`,
      slot,
    );
    yield* copy({
      controlFile: Buffer.from(control, 'hex'),
      async walFiles() {
        // Its answer makes the WAL durable up to here, as every answer does.
        await rows('select');
        const files = await rows(
          `select pg_walfile_name('0/1'::pg_lsn + first), least(size, last - first)
          from pg_size_bytes(current_setting('wal_segment_size')) as size,
            pg_wal_lsn_diff(pg_current_wal_flush_lsn(), '0/0') as last,
            generate_series(div($1::pg_lsn - '0/0', size) * size, last - 1, size) as first`,
          start,
        );
        return files.map(([name = '', bytes]) => ({ name, usedBytes: Number(bytes) }));
      },
      async verify() {
        if (
          (await rows('select from pg_replication_slots where slot_name = $1', slot)).length < 1
        ) {
          throw new Error('the database was reopened meanwhile');
        }
      },
    });
  } finally {
    // A slot that stayed would let the WAL grow without end.
    const drop = (): Promise<unknown> =>
      rows(`${DROP_SNAPSHOTS} where slot_name = $1`, slot).catch(() => {
        void setTimeout(RETRY_MS, undefined, { ref: false }).then(drop);
      });
    await drop();
  }
}
