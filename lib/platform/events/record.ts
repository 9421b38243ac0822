import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { playEvents } from '@/db/schema/platform';
import type { PlayEvent } from './contract';

export type PlayerEvent = PlayEvent & { readonly playerId: string };

/** Statements to commit together with whatever the events report. Repeats are stored once. */
export function recordEvents(
  events: readonly PlayerEvent[],
  source: 'server' | 'browser',
): Statement[] {
  const createdAt = Date.now();
  const rows = events.map((event) => ({ ...event, source, createdAt }));
  return rows.length > 0 ? [db().insert(playEvents).values(rows).onConflictDoNothing()] : [];
}
