import { fileURLToPath } from 'node:url';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { addressOf, refuseProductionDatabase } from './production-mark';
import { productionAddresses } from './schema/platform';

/** Postgres or PGlite, over a connection that has transactions. */
export type Database = PgDatabase<PgQueryResultHKT>;

export const migrationsFolder = fileURLToPath(new URL('./migrations', import.meta.url));

/** Any number that no other program uses as an advisory lock on this database. */
const MIGRATION_LOCK = 0x5350_4b53;
const CONNECT_TIMEOUT_MS = 10_000;

/**
 * Applies the pending migrations in one transaction and adds the starting data, one process at a time.
 * Needs a direct connection: a pooler does not keep the lock, and Neon's HTTP cannot roll back.
 * `productionUrls` are noted as the addresses at which production reaches this database.
 */
export function migratePostgres(
  connectionString: string,
  addStartingData: (database: Database) => Promise<void>,
  productionUrls: readonly string[] = [],
): Promise<void> {
  return underLock(connectionString, async (client) => {
    const database = drizzle({ client, casing: 'snake_case' });
    await migrate(database, { migrationsFolder });
    await addStartingData(database);
    if (productionUrls.length > 0) {
      const marks = productionUrls.map((url) => ({ address: addressOf(url) }));
      await database.insert(productionAddresses).values(marks).onConflictDoNothing();
    }
  });
}

/** Creates the database of `ownUrl` if it is missing. The one that was given is only read. */
export function providePreviewDatabase(
  given: { readonly direct: string; readonly pooled: string },
  ownUrl: string,
): Promise<void> {
  return underLock(given.direct, async (client) => {
    await refuseProductionDatabase(client, [given.direct, given.pooled]);
    const name = new URL(ownUrl).pathname.slice(1);
    const found = await client.query('select from pg_database where datname = $1', [name]);
    if (!found.rowCount) {
      await client.query(`create database ${client.escapeIdentifier(name)} template template0`);
    }
  });
}

async function underLock(connectionString: string, work: (client: pg.Client) => Promise<void>) {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect();
  try {
    await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await work(client);
  } finally {
    await client.end();
  }
}
