import { neon, neonConfig } from '@neondatabase/serverless';
import { drizzle, type NeonHttpDatabase } from 'drizzle-orm/neon-http';
import { optionalSetting, requiredSetting } from '@/lib/platform/settings';

/** Long enough for a sleeping Neon compute to wake, well inside the edge's 25 s. */
const QUERY_TIMEOUT_MS = 8000;

let database: NeonHttpDatabase | undefined;

/** Connects on first use, because settings do not exist while the site is being built. */
export function db(): NeonHttpDatabase {
  database ??= connect();
  return database;
}

function connect(): NeonHttpDatabase {
  const localEndpoint = optionalSetting('SPIELKISTE_SQL_ENDPOINT');
  if (localEndpoint) {
    neonConfig.fetchEndpoint = localEndpoint;
  }
  neonConfig.fetchFunction = (url: string, init: RequestInit) =>
    fetch(url, { ...init, cache: 'no-store', signal: AbortSignal.timeout(QUERY_TIMEOUT_MS) });

  return drizzle({ client: neon(requiredSetting('DATABASE_URL')), casing: 'snake_case' });
}
