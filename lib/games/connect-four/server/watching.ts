import { type SQL, sql } from 'drizzle-orm';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { matchRefusals } from '../contract';
import { loadByCode, loadWithRematch } from './load';
import { readGame } from './rematches';

/** An invite's code stays with the first game of a series, and leads watchers to the latest. */
export async function watchByCode(caller: Caller, code: string) {
  const first = (await loadByCode(caller, code))?.last.match;
  if (first?.code !== code) {
    return refusals.unknown_code;
  }
  if (!first.startedAt) {
    return matchRefusals.not_running;
  }
  const latest =
    first.rematch?.status === 'started' && (await loadWithRematch(caller, latestAfter(first.id)));
  return readGame(caller, latest ? latest.last.match.id : first.id);
}

function latestAfter(id: string): SQL {
  return sql`(with recursive series (id, number) as (
      select ${id}::uuid, 0
      union all
      select rematch.id, number + 1 from ${games} as rematch
        join series on rematch.previous_id = series.id where rematch.started_at is not null)
    select id from series order by number desc limit 1)`;
}
