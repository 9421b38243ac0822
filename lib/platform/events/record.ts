import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { activeDays, playEvents } from '@/db/schema/platform';
import { dayOf } from '../time';
import type { PlayEvent } from './contract';

export type PlayerEvent = PlayEvent & { readonly playerId: string };

/** Statements to commit together with whatever the events report. Repeats are stored once. */
export function recordEvents(
  events: readonly PlayerEvent[],
  source: 'server' | 'browser',
): Statement[] {
  const createdAt = Date.now();
  const rows = events.map((event) => ({ ...event, source, createdAt }));
  if (rows.length === 0) {
    return [];
  }
  const day = dayOf(createdAt);
  const days = events.map(({ playerId, game }) => {
    const isReturning = sql`exists (select from ${activeDays} where player_id = ${playerId} and day < ${day})`;
    return { playerId, game, day, isReturning };
  });
  return [
    db().insert(playEvents).values(rows).onConflictDoNothing(),
    db().insert(activeDays).values(days).onConflictDoNothing(),
  ];
}
