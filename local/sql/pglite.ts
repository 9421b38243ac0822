import type { Backend, QueryResult } from './backend';
import { openCluster } from './embedded/cluster';
import { Session } from './embedded/session';

/**
 * The embedded Postgres on the caller's thread, in a folder or in memory, for tests and scripts.
 * It neither syncs nor vacuums; a server uses `openEmbedded`.
 */
export async function openPglite(folder?: string): Promise<Backend> {
  const database = await openCluster(folder);
  const session = new Session(database);
  return {
    query: async (query) => session.run([query])[0] as QueryResult,
    transaction: async (queries, modes) => session.run(queries, modes),
    close: () => database.close(),
  };
}
