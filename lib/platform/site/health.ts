import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { refusals } from '../api/refusal';
import type { RequestContext } from '../api/request-context';
import { kv } from '../kv';
import { describeError } from '../log';
import { publish } from '../realtime/publish';
import { environmentPrefix } from '../settings';
import { SECOND } from '../time';

/** Anyone may ask, and each check is billed when hosted. So askers within this time share one. */
const SHARED_FOR = SECOND;

let latest: { readonly at: number; readonly failed: readonly string[] } | undefined;

export async function checkHealth(request: RequestContext) {
  if (!latest || Math.abs(Date.now() - latest.at) >= SHARED_FOR) {
    const failed = await findFailedServices(request);
    latest = { at: Date.now(), failed };
  }
  return latest.failed.length > 0
    ? refusals.unhealthy.with({ services: latest.failed.join(', ') })
    : ({ database: 'ok', kv: 'ok', realtime: 'ok' } as const);
}

async function findFailedServices({ log, requestId }: RequestContext): Promise<string[]> {
  const works = (call: Promise<unknown>, level: 'warn' | 'error', event: string) =>
    call.then(
      () => true,
      (error: unknown) => Boolean(log(level, event, describeError(error))),
    );
  const ping = [{ name: 'Ping', data: {} }];
  const checks = {
    // Taking a transaction id fails where writing would, as on a read-only server.
    database: works(db().execute(sql`select pg_current_xact_id()`), 'error', 'database_down'),
    kv: works(kv().ping(), 'warn', 'kv_down'),
    realtime: publish(`${environmentPrefix()}health`, requestId, ping, log),
  };
  const results = await Promise.all(Object.values(checks));
  return Object.keys(checks).filter((_, index) => !results[index]);
}
