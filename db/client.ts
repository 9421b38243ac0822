import { neon, neonConfig } from '@neondatabase/serverless';
import { drizzle, type NeonHttpDatabase } from 'drizzle-orm/neon-http';
import { ownDatabaseUrl } from './preview-database';

/** Long enough for a sleeping Neon compute to wake, well inside the edge's 25 s. */
const QUERY_TIMEOUT_MS = 8000;

/** As much of `fetch` as Neon's driver uses. It rejects if there is no answer in time. */
export type SqlTransport = (
  request: {
    readonly url: string;
    readonly headers: Record<string, string>;
    readonly body: string;
  },
  timeoutMs: number,
) => Promise<Pick<Response, 'ok' | 'status' | 'json' | 'text'>>;

const overHttp: SqlTransport = ({ url, ...init }, timeoutMs) =>
  fetch(process.env.SPIELKISTE_SQL_ENDPOINT || url, {
    ...init,
    method: 'POST',
    cache: 'no-store',
    signal: AbortSignal.timeout(timeoutMs),
  });

let database: NeonHttpDatabase | undefined;

/** Connects on first use, because settings do not exist while the site is being built. */
export function db(): NeonHttpDatabase {
  return database ?? connectDatabase(overHttp);
}

export function connectDatabase(transport: SqlTransport): NeonHttpDatabase {
  neonConfig.fetchFunction = (url: string, init: Omit<Parameters<SqlTransport>[0], 'url'>) =>
    transport({ url, headers: init.headers, body: init.body }, QUERY_TIMEOUT_MS);
  const url = process.env.DATABASE_URL?.trim();
  if (!url) {
    throw new Error('The setting DATABASE_URL is missing.');
  }
  database = drizzle({ client: neon(ownDatabaseUrl(url)), casing: 'snake_case' });
  return database;
}
