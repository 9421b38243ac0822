import { eq, getTableColumns, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { getTableConfig, type PgColumn } from 'drizzle-orm/pg-core';
import { db } from './client';
import type { Statement } from './commit';

// Rows are moved, never copied. Moving locks them, so a write of the guest's that is under way
// either lands before the move or loses its race.

export interface Merger {
  readonly guestId: string;
  readonly accountId: string;
}

type Blend = readonly [column: PgColumn, how: 'sum' | 'greatest' | 'least'];

/** For a table whose unique keys do not include the player. */
export function reassignRows(owner: PgColumn, { guestId, accountId }: Merger): Statement {
  return db().execute(
    sql`update ${owner.table} set ${nameOf(owner)} = ${accountId} where ${eq(owner, guestId)}`,
  );
}

/**
 * For a table whose primary key includes the player. Where both have a row, the account's stays,
 * with the `blends` applied.
 */
export function moveRows(owner: PgColumn, merger: Merger, ...blends: Blend[]): Statement {
  const { table } = owner;
  const columns = Object.values(getTableColumns(table));
  const values = columns.map((column) =>
    column === owner ? sql`${merger.accountId}::uuid` : nameOf(column),
  );
  const key = getTableConfig(table).primaryKeys[0]?.columns ?? [owner];
  const onClash =
    blends.length > 0
      ? sql`${key.map(nameOf)} do update set ${sql.join(blends.map(blend), sql`, `)}`
      : sql`do nothing`;

  return db().execute(sql`
    with moved as (delete from ${table} where ${eq(owner, merger.guestId)} returning *)
    insert into ${table} as kept ${columns.map(nameOf)}
    select ${sql.join(values, sql`, `)} from moved on conflict ${onClash}`);
}

function blend([column, how]: Blend) {
  const name = nameOf(column);
  return how === 'sum'
    ? sql`${name} = kept.${name} + excluded.${name}`
    : sql`${name} = ${sql.raw(how)}(kept.${name}, excluded.${name})`;
}

function nameOf(column: PgColumn) {
  return sql.identifier(toSnakeCase(column.name));
}
