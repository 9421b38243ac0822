import { getTableName } from 'drizzle-orm';
import type pg from 'pg';
import { productionAddresses } from './schema/platform';

// A Neon branch is a copy of production, mark included. So the mark names where production is
// reached, and a branch is whatever has another address.

/** Host, port and database, without what differs between two ways to the same one. */
export function addressOf(url: string): string {
  const { hostname, port, pathname } = new URL(url);
  return `${hostname.toLowerCase().replace('-pooler.', '.')}:${port || 5432}${pathname}`;
}

/** The table is not there before production's first deployment. */
export async function refuseProductionDatabase(client: pg.Client, urls: readonly string[]) {
  const table = getTableName(productionAddresses);
  const exists = (await client.query('select to_regclass($1) as name', [table])).rows[0].name;
  const marked =
    exists &&
    (await client.query(`select from ${table} where address = any($1)`, [urls.map(addressOf)]));
  if (marked?.rowCount) {
    throw new Error(
      "it is production's database, and this is a preview. Turn on Neon's branch for each preview deployment",
    );
  }
}
