import { join } from 'node:path';
import { openPglite } from '../../local/sql/pglite';
import type { Server } from './server';

/** Runs statements on the database of a server that is not running, as an admin with SQL might. */
export async function editDatabase(server: Server, statements: readonly string[]): Promise<void> {
  const backend = await openPglite(join(server.dataDir, 'postgres'));
  try {
    await backend.transaction(
      statements.map((query) => ({ query, params: [] })),
      '',
    );
  } finally {
    await backend.close();
  }
}
