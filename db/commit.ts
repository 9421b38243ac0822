import { type SQLWrapper, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { db } from './client';
import { sqlState } from './errors';

export type Statement = BatchItem<'pg'>;

const LOST_RACE_STATES = new Set([
  'SK409', // raised by require_change()
  '23503', // foreign key: the player was merged or deleted meanwhile
  '23505', // unique violation
  '40001', // serialisation failure
  '40P01', // deadlock
]);

/**
 * Makes a write abort its batch unless it changes a row. Neon's HTTP driver has no interactive
 * transactions, and a plain update that matches nothing would let the rest of the batch through.
 */
export function guarded(write: SQLWrapper): Statement {
  return db().execute(
    sql`with changed as (${write.getSQL()} returning 1) select require_change(count(*)) from changed`,
  );
}

/**
 * Runs the statements in one round trip, all or none.
 * Returns false, with nothing written, when a guard or a unique constraint shows that another
 * request came first.
 */
export async function commit(statements: readonly Statement[]): Promise<boolean> {
  const [first, ...rest] = statements;
  if (!first) {
    return true;
  }
  try {
    await db().batch([first, ...rest]);
    return true;
  } catch (error) {
    if (isLostRace(error)) {
      return false;
    }
    throw error;
  }
}

export function isLostRace(error: unknown): boolean {
  return LOST_RACE_STATES.has(sqlState(error) ?? '');
}
