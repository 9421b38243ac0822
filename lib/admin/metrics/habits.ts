import { and, between, count, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { activeDays } from '@/db/schema/platform';
import { runs } from '@/db/schema/runs';
import { addDays } from '@/lib/platform/dailies/streak';
import type { GameData } from '@/lib/platform/game-data';
import { dayOf } from '@/lib/platform/time';
import type { Habits } from './contract';
import type { Period } from './period';

/** A cohort is the players whose first day of play was the same. */
export async function readHabits(period: Period, games: readonly GameData[]): Promise<Habits> {
  const [{ rows: cohorts }, tries] = await db().batch([selectCohorts(period), selectTries(period)]);
  const today = dayOf(Date.now());
  const days = period.days.filter((day) => day <= today).reverse();
  const cohortOn = new Map(cohorts.map((cohort) => [cohort.day, cohort]));
  const triesOn = new Map(tries.map((row) => [`${row.day} ${row.game}`, row]));
  return {
    cohorts: days.map((day) => {
      const { players = 0, day1 = 0, day7 = 0 } = cohortOn.get(day) ?? {};
      // A day that is not over would show too few.
      const onceOver = (after: number, back: number) => (addDays(day, after) < today ? back : null);
      return { day, players, nextDay: onceOver(1, day1), seventhDay: onceOver(7, day7) };
    }),
    dailies: days.flatMap((day) =>
      games.map(({ name: game }) => {
        const { started = 0, finished = 0 } = triesOn.get(`${day} ${game}`) ?? {};
        return { day, game, started, finished };
      }),
    ),
  };
}

/** One join, since a lookup per player and day would take several times as long. */
function selectCohorts({ from, to }: Period) {
  const countBack = (after: number) =>
    sql`coalesce((select players from back where back.day = first.day and after = ${after}), 0)`;
  return db().execute<{ day: string; players: number; day1: number; day7: number }>(sql`
    with first as (
      select distinct day, player_id from ${activeDays}
      where day between ${from} and ${to} and not is_returning),
    back as materialized (
      select day, after, count(*)::int as players from (
        select distinct first.day, first.player_id, later.day - first.day as after
        from first join ${activeDays} as later using (player_id)
        where later.is_returning and later.day - first.day in (1, 7)
          and later.day between ${from} and ${addDays(to, 7)}) as visits
      group by day, after)
    select day::text, count(*)::int as players, ${countBack(1)} as day1, ${countBack(7)} as day7
    from first group by first.day`);
}

function selectTries({ from, to }: Period) {
  return db()
    .select({ day: runs.day, game: runs.game, started: count(), finished: count(runs.finishedAt) })
    .from(runs)
    .where(and(sql`${runs.kind} = 'try'`, between(runs.day, from, to), eq(runs.isCounted, true)))
    .groupBy(runs.day, runs.game);
}
