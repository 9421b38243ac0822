import pg from 'pg';
import type { Backend, Query, QueryResult } from './backend';
import { Pipeline } from './pipeline';

const CONNECT_TIMEOUT_MS = 5000;
/** By now the caller has given up. A line that has gone dead must not keep its place in the pool. */
const SILENCE_LIMIT_MS = 30_000;

/** After these, the session goes on as before: faults of data, constraints, races and our guards. */
const HARMLESS_STATES = /^(22|23|40|SK)/;

/**
 * Any Postgres server, through a pool that reconnects by itself after an outage. Its sessions keep
 * prepared statements, so it needs a direct connection.
 */
export function openPostgres(connectionString: string): Backend {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 600_000,
    keepAlive: true,
  });
  // A dropped connection also fails its query, which is where it gets reported.
  const ignore = () => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  async function run(queries: readonly Query[], opensBlock = false): Promise<QueryResult[]> {
    const client = await pool.connect();
    let timer: NodeJS.Timeout | undefined;
    let isReusable = true;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new Error('Postgres did not answer')), SILENCE_LIMIT_MS);
        client.query(new Pipeline(queries, resolve, reject));
      });
    } catch (error) {
      // A failed block stays open until its session ends.
      isReusable =
        !opensBlock && error instanceof pg.DatabaseError && HARMLESS_STATES.test(error.code ?? '');
      throw error;
    } finally {
      clearTimeout(timer);
      client.release(!isReusable);
    }
  }

  return {
    query: async (query) => (await run([query]))[0] as QueryResult,

    async transaction(queries, modes) {
      if (!modes) {
        return run(queries);
      }
      const plain = (query: string) => ({ query, params: [] });
      return (await run([plain(`begin ${modes}`), ...queries, plain('commit')], true)).slice(1, -1);
    },

    close: () => pool.end(),
  };
}
