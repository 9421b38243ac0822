import { fileURLToPath } from 'node:url';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { addressOf, type Deployment, refuseProductionDatabase } from './production-mark';
import { productionAddresses } from './schema/platform';
import { addStartingData } from './starting-data';

export const migrationsFolder = fileURLToPath(new URL('./migrations', import.meta.url));

/** Any number that no other program uses as an advisory lock on this database. */
const MIGRATION_LOCK = 0x5350_4b53;
const CONNECT_TIMEOUT_MS = 10_000;

/**
 * Applies the pending migrations in one transaction and adds the starting data, one process at a time.
 * Needs a direct connection: a pooler does not keep the lock, and Neon's HTTP cannot roll back.
 */
export async function migratePostgres(
  connectionString: string,
  deployment?: Deployment,
): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect();
  try {
    await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    if (deployment && !deployment.isProduction) {
      await refuseProductionDatabase(client, deployment.urls);
    }
    const database = drizzle({ client, casing: 'snake_case' });
    await migrate(database, { migrationsFolder });
    await addStartingData(database);
    if (deployment?.isProduction) {
      const marks = deployment.urls.map((url) => ({ address: addressOf(url) }));
      await database.insert(productionAddresses).values(marks).onConflictDoNothing();
    }
  } finally {
    await client.end();
  }
}
