import { NeonDbError } from '@neondatabase/serverless';
import { DrizzleQueryError } from 'drizzle-orm';

/** Connection faults, exhausted resources, and a server that is starting or stopping. */
const OUTAGE_CODES = /^(08|53|57P0)/;

/**
 * The driver's own error. Drizzle wraps it for a single query, in a message that quotes the
 * parameters and so must stay out of logs, but not for a batch.
 */
export function unwrapQueryError(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

/** The SQLSTATE with which Postgres refused a statement. */
export function sqlState(error: unknown): string | undefined {
  const cause = unwrapQueryError(error);
  return cause instanceof NeonDbError ? cause.code : undefined;
}

/** Whether the database could not be reached, as opposed to having refused a statement. */
export function isDatabaseDown(error: unknown): boolean {
  const cause = unwrapQueryError(error);
  return cause instanceof NeonDbError && (!cause.code || OUTAGE_CODES.test(cause.code));
}
