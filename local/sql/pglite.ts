import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { migrationsFolder } from '../../db/migrate';
import { addStartingData } from '../../db/starting-data';
import { type Backend, type Query, type QueryResult, runInOrder } from './backend';

/** Opens, migrates and stocks the embedded Postgres in a folder, or in memory without one. */
export async function openPglite(folder?: string): Promise<Backend> {
  if (folder && !existsSync(folder)) {
    await createCluster(folder);
  }
  const database = await PGlite.create(folder);
  const orm = drizzle({ client: database, casing: 'snake_case' });
  await migrate(orm, { migrationsFolder });
  await addStartingData(orm);

  const options = {
    rowMode: 'array',
    parsers: untouched(database.parsers),
    serializers: untouched(database.serializers),
  } as const;

  async function run(
    session: PGlite | Transaction,
    { query, params }: Query,
  ): Promise<QueryResult> {
    const { command, rowCount, fields, rows } = await session.query(query, [...params], options);
    return { command, rowCount: rowCount ?? null, fields, rows };
  }

  return {
    query: (query) => run(database, query),
    transaction: (queries, modes) =>
      database.transaction(async (transaction) => {
        if (modes) {
          await transaction.exec(`set transaction ${modes}`);
        }
        return runInOrder(queries, (query) => run(transaction, query));
      }),
    close: () => database.close(),
  };
}

/** Built beside its place and moved there, so that an interrupted first start leaves no ruin. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const database = await PGlite.create(draft);
  await database.close();
  await rename(draft, folder);
}

/** Switches off PGlite's conversion for every type that it knows. */
function untouched(converters: Record<string, unknown>): Record<string, (text: string) => string> {
  return Object.fromEntries(Object.keys(converters).map((type) => [type, (text: string) => text]));
}
