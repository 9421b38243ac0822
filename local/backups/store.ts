import { existsSync, mkdirSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup, Backups } from '../../lib/platform/host';
import { syncFolder } from '../durable';
import { reasonOf } from '../launcher/start-error';
import { log } from '../log';
import type { Backend } from '../sql/backend';
import { DRAFT_SUFFIX, readArchive, saveArchive } from './archive';

/** Of each kind, so that those made by hand never push out the week's dailies. */
const KEPT = 7;
/** Other files in the folder are the operator's, and are left alone. */
const NAME = /^(daily|manual)-\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z\.tar\.gz$/;

type Kind = 'daily' | 'manual';

/** The backups in the data folder. */
export class BackupStore implements Backups {
  private readonly folder: string;
  private readonly closing = new AbortController();
  private running: Promise<Backup> | undefined;
  private lastFailure: ReturnType<Backups['failure']> = null;

  constructor(
    private readonly dataDir: string,
    private readonly database: Backend,
  ) {
    this.folder = join(dataDir, 'backups');
  }

  async last(): Promise<Backup | null> {
    const [name] = await this.names();
    return name ? this.describe(name) : null;
  }

  failure(): ReturnType<Backups['failure']> {
    return this.lastFailure;
  }

  make(kind: Kind = 'manual'): Promise<Backup> {
    this.running ??= this.write(kind).finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  /** One per day in UTC, however often the server is restarted and whenever it runs. */
  async makeDailyIfDue(): Promise<void> {
    const today = `daily-${new Date().toISOString().slice(0, 10)}`;
    if (!(await this.names()).some((name) => name.startsWith(today))) {
      await this.make('daily');
    }
  }

  /** Gives up one that is under way. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled([this.running]);
  }

  private async write(kind: Kind): Promise<Backup> {
    const name = `${kind}-${new Date().toISOString().replaceAll(':', '')}.tar.gz`;
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      syncFolder(this.dataDir);
      await this.remove((await readdir(this.folder)).filter(isOwnDraft));
      await saveArchive(
        join(this.folder, name),
        () => readArchive(this.dataDir, this.database),
        this.closing.signal,
      );
      // The new one stays even if the clock was set back.
      const others = (await this.names()).filter((other) => other !== name);
      await this.remove(others.filter((other) => other.startsWith(kind)).slice(KEPT - 1));
    } catch (error) {
      const reason = reasonOf(error);
      this.lastFailure = { at: Date.now(), reason };
      if (!this.closing.signal.aborted) {
        log('error', 'backup_failed', { error: reason });
      }
      throw new Error(reason);
    }
    this.lastFailure = null;
    const backup = await this.describe(name);
    log('info', 'backup_made', { file: backup.file, bytes: backup.bytes });
    return backup;
  }

  /** The newest first. */
  private async names(): Promise<string[]> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    return names.filter((name) => NAME.test(name)).sort((a, b) => timeOf(b) - timeOf(a));
  }

  private async describe(name: string): Promise<Backup> {
    const file = join(this.folder, name);
    return { file, madeAt: timeOf(name), bytes: (await stat(file)).size };
  }

  private async remove(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => rm(join(this.folder, name), { force: true })));
  }
}

/** Left by a crash. */
function isOwnDraft(name: string): boolean {
  return name.endsWith(DRAFT_SUFFIX) && /^(daily|manual)-/.test(name);
}

/** From the name, since copying the folder changes the files' own times. */
function timeOf(name: string): number {
  return Date.parse(name.replace(/^\w+-(.+T\d\d)(\d\d)(.+Z).+$/, '$1:$2:$3'));
}
