import { PGlite } from '@electric-sql/pglite';
import { openCluster } from './cluster';
import { fileSystemHooks } from './file-system';
import { Session } from './session';

const SETTINGS = {
  // PGlite's file system drops `fdatasync`, the default, where no hook can catch it.
  wal_sync_method: 'fsync',
  // A commit does not wait for the disk; its answer waits for `flush`.
  synchronous_commit: 'off',
  // PGlite's `fallocate` reserves nothing, so a full disk would show only at a checkpoint.
  file_extend_method: 'write_zeros',
  // Enough old WAL files are kept for reuse, since making one holds everything up.
  min_wal_size: '48MB',
  max_wal_size: '64MB',
  // Compressing a large save is most of what writing it costs.
  default_toast_compression: 'lz4',
  // ANALYZE reads 300 rows for each unit.
  default_statistics_target: '10',
  log_min_messages: 'fatal',
};

/** An empty WAL record that is flushed at once, and all before it with it. */
const FLUSH = `select (case when pg_current_wal_insert_lsn() > pg_current_wal_flush_lsn()
  then pg_logical_emit_message(false, '', ''::text, true)
  else pg_current_wal_flush_lsn() end) - '0/0'`;

/** The status with which PGlite leaves its main loop after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

export interface Engine {
  readonly session: Session;
  /** Makes every commit so far durable, with one sync. Gives the WAL's position, in bytes. */
  flush(): number;
  close(): Promise<void>;
}

/** A durable Postgres. `stop` must end the thread: after a crash, PGlite would loop for ever. */
export async function openEngine(folder: string, stop: (reason: string) => never): Promise<Engine> {
  const database = await openCluster(folder, {
    startParams: [
      // -F switches syncing off.
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    extensions: { fileSystemHooks },
    onStderr(line) {
      const reason = /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      return reason ? stop(reason) : false;
    },
  });

  const { _PostgresMainLoopOnce: runOnce } = database.Module;
  database.Module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR_STATUS) {
        stop(`Postgres crashed: ${error}`);
      }
      throw error;
    }
  };

  const session = new Session(database);
  return {
    session,
    flush: () => Number(session.rows(FLUSH)[0]?.[0]),
    close: () => database.close(),
  };
}
