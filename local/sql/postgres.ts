import pg from 'pg';
import { type Backend, type Query, type QueryResult, runInOrder } from './backend';

const CONNECT_TIMEOUT_MS = 5000;

const rawText = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;

/** Any Postgres server, through a pool that reconnects by itself after an outage. */
export function openPostgres(connectionString: string): Backend {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A dropped connection also fails its query, which is where it gets reported.
  const ignore = () => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  return {
    query: (query) => run(pool, query),

    async transaction(queries, modes) {
      const client = await pool.connect();
      try {
        await client.query(`begin ${modes}`);
        const results = await runInOrder(queries, (query) => run(client, query));
        await client.query('commit');
        return results;
      } catch (error) {
        await client.query('rollback').catch(ignore);
        throw error;
      } finally {
        client.release();
      }
    },

    close: () => pool.end(),
  };
}

async function run(
  session: pg.Pool | pg.PoolClient,
  { query, params }: Query,
): Promise<QueryResult> {
  // The extended protocol takes one statement per query, as Neon does.
  const format = { rowMode: 'array', queryMode: 'extended', types: rawText } as const;
  const { command, rowCount, fields, rows } = await session.query({ text: query, ...format }, [
    ...params,
  ]);
  return { command, rowCount, fields, rows };
}
