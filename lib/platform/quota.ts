// The database counts each player's bytes, and aborts any batch that raises them beyond the quota.
// So no handler can forget it, and it costs no round trip. A migration adds a table to the count
// with `call count_towards_quota(…)`.
import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { sqlState } from '@/db/errors';
import { type Refusal, refusals } from './api/refusal';
import { MEGABYTE, QUOTA_BYTES } from './retention';

export function refuseOverQuota(error: unknown): Refusal | undefined {
  return sqlState(error) === 'SK413'
    ? refusals.storage_full.with({ megabytes: QUOTA_BYTES / MEGABYTE })
    : undefined;
}

/** For the rest of a batch that passes stored data on to another player. It is still counted. */
export function waiveQuota(): Statement {
  return db().execute(sql`select set_config('spielkiste.quota', 'waived', true)`);
}
