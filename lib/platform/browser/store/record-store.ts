import { MINUTE } from '../../time';
import type { KeyValueStorage } from '../storage';
import type { Database, StoredRecord } from './database';

const JOURNAL = 'spielkiste.journal.';
/** A deletion is remembered this long, so that word of an older write cannot undo it. */
const TOMBSTONE_LIFE = MINUTE;

/**
 * JSON values by key, kept in IndexedDB and read from memory. A closing page does not wait for
 * IndexedDB, so each write goes to a journal in `localStorage` first, and leaves it once it has
 * landed. The journal also tells other tabs, and stands in where IndexedDB is blocked.
 */
export class RecordStore {
  private records = new Map<string, StoredRecord>();
  private readonly onlyInMemory = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly journal: KeyValueStorage,
    private readonly now: () => number,
  ) {}

  /** Whether all that was written would outlive the page. */
  get isDurable(): boolean {
    return this.onlyInMemory.size === 0;
  }

  get(key: string): unknown {
    return this.records.get(key)?.value ?? undefined;
  }

  list(prefix: string): StoredRecord[] {
    return [...this.records.values()].filter(
      ({ key, value }) => value !== null && key.startsWith(prefix),
    );
  }

  /** Takes effect at once. The promise says whether the value will outlive the page. */
  async set(key: string, value: unknown): Promise<boolean> {
    const at = Math.max(this.now(), (this.records.get(key)?.at ?? 0) + 1);
    const text = JSON.stringify({ key, at, value });
    this.records.set(key, JSON.parse(text));
    const isInJournal = this.journal.setItem(JOURNAL + key, text);
    if (isInJournal) {
      this.onlyInMemory.delete(key);
    } else if (value !== null) {
      this.onlyInMemory.add(key);
    }
    return (await this.commit([text])) || isInJournal;
  }

  delete(key: string): void {
    this.onlyInMemory.delete(key);
    this.set(key, null);
    this.dropOldTombstones();
  }

  /** For the `storage` events by which other tabs' writes show. */
  hear(key: string | null, text: string | null): void {
    const record = key?.startsWith(JOURNAL) ? parseRecord(text) : undefined;
    if (record) {
      this.takeIfNewer(record);
      this.dropOldTombstones();
    }
  }

  /** Reads everything afresh, and finishes the writes that closed pages left in the journal. */
  async refresh(): Promise<void> {
    const before = new Map(this.records);
    await this.commit(this.readJournal());
    const stored = await this.database.readAll().catch(() => [...before.values()]);
    const writtenMeanwhile = [...this.records.values()].filter(
      (record) => record !== before.get(record.key),
    );
    this.records = new Map(stored.map((record) => [record.key, record]));
    for (const record of [...this.readJournal().map(parseRecord), ...writtenMeanwhile]) {
      if (record) {
        this.takeIfNewer(record);
      }
    }
  }

  private takeIfNewer(record: StoredRecord): void {
    if (record.at >= (this.records.get(record.key)?.at ?? 0)) {
      this.records.set(record.key, record);
    }
  }

  /** Each save deletes its outbox entry, so an evening's play would leave thousands. */
  private dropOldTombstones(): void {
    const limit = this.now() - TOMBSTONE_LIFE;
    for (const { key, at, value } of this.records.values()) {
      if (value === null && at < limit) {
        this.records.delete(key);
      }
    }
  }

  private readJournal(): string[] {
    return this.journal.keysAfter(JOURNAL).map((key) => this.journal.getItem(JOURNAL + key) ?? '');
  }

  private async commit(texts: readonly string[]): Promise<boolean> {
    const entries = texts.flatMap((text) => {
      const record = parseRecord(text);
      return record ? [{ text, record }] : [];
    });
    const hasLanded = await this.database.write(entries.map(({ record }) => record)).then(
      () => true,
      () => false,
    );
    for (const { text, record } of entries) {
      const { key, value } = record;
      // Where IndexedDB is blocked, deletions would pile up in the journal.
      if ((hasLanded || value === null) && this.journal.getItem(JOURNAL + key) === text) {
        this.journal.removeItem(JOURNAL + key);
        this.onlyInMemory.delete(key);
      }
    }
    return hasLanded;
  }
}

function parseRecord(text: string | null): StoredRecord | undefined {
  try {
    const record = JSON.parse(text ?? '');
    return typeof record.key === 'string' && Number.isFinite(record.at) ? record : undefined;
  } catch {
    return undefined;
  }
}
