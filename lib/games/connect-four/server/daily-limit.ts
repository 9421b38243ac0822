import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { games } from '@/db/schema/connect-four';
import { dayOf } from '@/lib/platform/time';
import type { Match } from '../rules/match';
import { RATED_GAMES_A_DAY } from '../rules/rated';

type Value = SQLWrapper | string;

/** The rated games of two players that started on a UTC day, and have counted or still may. */
export function countRatedOn(day: Value, one: Value, other: Value): SQL<number> {
  const dayStart = sql`(${day}::date::timestamp at time zone 'UTC')`;
  // A rated game's lobby lasts a day, so the index on the time of creation narrows the search.
  return sql`(select count(*)::int from ${games} as met
    where ((met.first_player_id = ${one} and met.second_player_id = ${other})
        or (met.first_player_id = ${other} and met.second_player_id = ${one}))
      and met.created_at >= ${dayStart} - interval '24 hours' and met.started_at >= ${dayStart}
      and met.is_rated and (met.state = 'Running' or met.first_rating_change is not null))`;
}

export async function readRatedToday(pairs: readonly (readonly [string, string])[], now: number) {
  const counts = pairs.map(([one, other]) => countRatedOn(dayOf(now), one, other));
  const { rows } = await db().execute<{ counts: number[] }>(
    sql`select json_build_array(${sql.join(counts, sql`, `)}) as counts`,
  );
  return rows[0]?.counts ?? [];
}

/** Follows the write that starts a rated game. Of games that start together, those too many lose the race. */
export function guardDailyLimit({ seats, startedAt }: Match): Statement[] {
  const [one, other] = [seats[1]?.playerId, seats[2]?.playerId].sort();
  if (!one || !other || startedAt === null) {
    return [];
  }
  const count = countRatedOn(dayOf(startedAt), one, other);
  return [
    db().execute(sql`select pg_advisory_xact_lock(hashtext(${one}), hashtext(${other}))`),
    db().execute(sql`select require_change((${count} <= ${RATED_GAMES_A_DAY})::int)`),
  ];
}
