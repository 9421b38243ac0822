import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable, SelectedFieldsFlat } from 'drizzle-orm/pg-core';
import { db } from './client';

/** For rows of up to 2 kB. A page is a few milliseconds and a megabyte at most. */
const PAGE_ROWS = 400;

/** Rows that may be too many to read at once. */
export interface Listing {
  readonly table: PgTable;
  readonly where: SQL | undefined;
  /** Unique among these rows, and never changed. An index must give them in this order. */
  readonly key: readonly PgColumn[];
  readonly fields: SelectedFieldsFlat;
  readonly pageRows: number;
}

/** The key of the last row read. */
export type Cursor = readonly unknown[];

/** The rows whose `owner` is this player. */
export function listingOf(
  owner: PgColumn,
  playerId: string,
  key: Listing['key'],
  options: Partial<Pick<Listing, 'where' | 'fields' | 'pageRows'>> = {},
): Listing {
  const { table } = owner;
  const { where, fields = getTableColumns(table), pageRows = PAGE_ROWS } = options;
  return { table, where: and(eq(owner, playerId), where), key, fields, pageRows };
}

export function selectPage({ table, where, key, fields, pageRows }: Listing, after?: Cursor) {
  return db()
    .select({ row: fields, cursor: sql<Cursor>`json_build_array${key}` })
    .from(table)
    .where(and(where, after && sql`${key} > ${after}`))
    .orderBy(...key)
    .limit(pageRows);
}
