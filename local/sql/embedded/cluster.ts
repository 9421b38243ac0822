import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { migrationsFolder } from '../../../db/migrate';
import { addStartingData } from '../../../lib/catalogue/starting-data';
import { renameDurably, syncTree } from '../../durable';

/** Opens, migrates and stocks Postgres in a folder, or in memory without one. */
export async function openCluster(folder?: string, options?: PGliteOptions): Promise<PGlite> {
  if (folder) {
    if (!existsSync(folder)) {
      await createCluster(folder);
    }
    // Postgres refuses one that a power cut left empty. The data folder has a lock of its own.
    rmSync(join(folder, 'postmaster.pid'), { force: true });
  }
  const database = await PGlite.create({ ...options, dataDir: folder });
  const orm = drizzle({ client: database, casing: 'snake_case' });
  await migrate(orm, { migrationsFolder });
  await addStartingData(orm);
  return database;
}

/** Built beside its place and moved there, so that an interrupted first start leaves no ruin. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  const database = await PGlite.create(draft);
  await database.close();
  syncTree(draft);
  renameDurably(draft, folder);
}
