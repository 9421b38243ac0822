import { sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { players } from '@/db/schema/players';

/** For a column of another table, whose name `players` does not have too. */
export function nameOfPlayer(id: PgColumn) {
  return sql<string>`(select name from ${players} where id = ${id})`;
}
