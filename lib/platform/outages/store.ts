import { and, eq, isNull, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { outages } from '@/db/schema/platform';
import type { Outage } from '@/lib/engine/outages';
import type { GameName } from '../game-names';

const WHOLE_SITE = 'site';

/** As stored: a closure has no end while it lasts. */
export type StoredOutage = Pick<typeof outages.$inferSelect, 'beganAt' | 'endedAt'>;

/** A column for a query on what has a deadline: the outages that ended after `since`, or go on. */
export function outagesSince(game: GameName | typeof WHOLE_SITE | SQLWrapper, since: SQLWrapper) {
  return sql<StoredOutage[]>`(
    select coalesce(json_agg(json_build_object(
      'beganAt', extract(epoch from outage.began_at) * 1000,
      'endedAt', extract(epoch from outage.ended_at) * 1000)), '[]')
    from ${outages} as outage
    where outage.scope in (${WHOLE_SITE}, ${game})
      and coalesce(outage.ended_at, 'infinity') > ${since})`;
}

export function outagesUntil(now: number, stored: readonly StoredOutage[]): Outage[] {
  return stored.map(({ beganAt, endedAt }) => ({ beganAt, endedAt: endedAt ?? now }));
}

/** Of several servers that end the same outage, the first counts. */
export function recordOutage({ beganAt, endedAt }: Outage) {
  return db().insert(outages).values({ scope: WHOLE_SITE, beganAt, endedAt }).onConflictDoNothing();
}

export function beginClosure(game: GameName): Statement {
  return db()
    .insert(outages)
    .values({ scope: game, beganAt: Date.now() })
    .onConflictDoUpdate({ target: [outages.scope, outages.beganAt], set: { endedAt: null } });
}

export function endClosure(game: GameName): Statement {
  return db()
    .update(outages)
    .set({ endedAt: Date.now() })
    .where(and(eq(outages.scope, game), isNull(outages.endedAt)));
}
