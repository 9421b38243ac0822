import { and, eq, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { players } from '@/db/schema/players';
import { runs, weeklyPoints } from '@/db/schema/runs';
import { weekOf } from '../dailies/streak';

/** The runs that leaderboards and the weekly table are made of. It matches the index `runs_ranking`. */
export const IS_RANKED = sql`${runs.isCounted} and ${runs.removedAt} is null`;

type Changed = Pick<typeof runs.$inferSelect, 'game' | 'course' | 'day'>;

/** Brings a player's best trials and weekly points up to date: all, or those that one run touches. */
export function recount(playerId: string, changed?: Changed): Statement[] {
  const course = changed && and(eq(runs.game, changed.game), eq(runs.course, changed.course));
  return [
    // Two runs that finish at once would otherwise each count without the other.
    db()
      .select({ id: players.id })
      .from(players)
      .where(eq(players.id, playerId))
      .for('no key update'),
    ...(changed?.day ? [] : recountTrials(and(eq(runs.playerId, playerId), course))),
    ...(changed?.day === null ? [] : recountWeeks(playerId, changed && weekOf(changed.day))),
  ];
}

function recountTrials(which: SQL | undefined): Statement[] {
  const isTrial = and(which, eq(runs.kind, 'trial'));
  const best = sql`(
    select distinct on (game, course) id from ${runs}
    where ${isTrial} and merit is not null and removed_at is null
    order by game, course, merit desc, finished_at)`;
  return [
    db()
      .update(runs)
      .set({ isCounted: false })
      .where(sql`${isTrial} and is_counted and id not in ${best}`),
    db()
      .update(runs)
      .set({ isCounted: true, isKept: true })
      .where(sql`not is_counted and id in ${best}`),
  ];
}

function recountWeeks(playerId: string, week: string | undefined): Statement[] {
  const monday = sql`day - extract(isodow from day)::int + 1`;
  return [
    db()
      .delete(weeklyPoints)
      .where(
        and(eq(weeklyPoints.playerId, playerId), week ? eq(weeklyPoints.week, week) : undefined),
      ),
    db().execute(sql`
      insert into ${weeklyPoints} (player_id, week, points, finished)
      select player_id, ${monday}, sum(points), count(*) from ${runs}
      where player_id = ${playerId} and ${IS_RANKED} and finished_at is not null
        and ${week ? sql`${monday} = ${week}` : sql`day is not null`}
      group by 1, 2`),
  ];
}
