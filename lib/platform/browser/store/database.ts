import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface StoredRecord {
  readonly key: string;
  /** Of two writes to a key, the one with the higher time stands, in whichever order they land. */
  readonly at: number;
  /** Null deletes. */
  readonly value: unknown;
}

export interface Database {
  write(records: readonly StoredRecord[]): Promise<void>;
  readAll(): Promise<StoredRecord[]>;
}

interface Schema extends DBSchema {
  records: { key: string; value: StoredRecord };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>('spielkiste', 1, {
    upgrade: (db) => db.createObjectStore('records', { keyPath: 'key' }),
    // A later version of the site in another tab could not upgrade the database otherwise.
    blocking: () => connection?.then((db) => db.close()).then(forget),
    terminated: forget,
  });
  return connection;
}

export const indexedDatabase: Database = {
  async write(records) {
    const { store, done } = (await connect()).transaction('records', 'readwrite');
    const writes = records.map(async (record) => {
      if (((await store.get(record.key))?.at ?? 0) <= record.at) {
        await (record.value === null ? store.delete(record.key) : store.put(record));
      }
    });
    await Promise.all([...writes, done]);
  },

  readAll: async () => (await connect()).getAll('records'),
};
