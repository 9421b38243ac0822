import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { achievements, bests } from '@/db/schema/progress';
import type { RequestContext } from '../api/request-context';
import type { GameName } from '../game-names';
import type { Figure, Progress } from './definitions';
import { NEWS_HEADER } from './news-header';

/** The largest value of an `integer` column. */
const MAX_BEST = 2 ** 31 - 1;

/** Goes after the statements that change the figures, in the same batch. */
export function awardAchievements(progress: Progress, playerId: string): Statement {
  const { game, figures } = progress;
  // A figure is read only while its achievement is still to be had.
  const tests = Object.entries(progress.achievements).map(
    ([name, { figure, target }]) => sql`(${name}, case
      when ${name} in (select name from owned) then false
      else (${figures[figure]?.value(playerId).getSQL()}) >= ${target}::int end)`,
  );
  return db().execute(sql`
    with owned as (select name from ${achievements} where player_id = ${playerId} and game = ${game})
    insert into ${achievements} (player_id, game, name, earned_at)
    select ${playerId}::uuid, ${game}, name, ${new Date().toISOString()}::timestamptz
    from (values ${sql.join(tests, sql`, `)}) as tested (name, is_earned)
    where is_earned on conflict do nothing`);
}

/** Makes the caller's page ask for achievements that it has not shown yet. */
export function flagNews({ context }: RequestContext): void {
  context.header(NEWS_HEADER, '1');
}

/** A figure's value from `bestsInSave` or `raiseBests`. */
export function best(game: GameName, name: string): Figure['value'] {
  return (playerId) =>
    db()
      .select({ value: bests.value })
      .from(bests)
      .where(and(isBestOf(playerId, game), eq(bests.name, name)));
}

export function isBestOf(playerId: string, game: GameName) {
  return and(eq(bests.playerId, playerId), eq(bests.game, game));
}

/** Keeps the higher of each stored and given value, and awards what that earns. */
export function raiseBests(
  progress: Progress,
  playerId: string,
  values: Readonly<Record<string, number>>,
): Statement[] {
  const rows = Object.entries(values).map(([name, value]) => {
    return { playerId, game: progress.game, name, value: Math.min(Math.floor(value), MAX_BEST) };
  });
  if (rows.length === 0) {
    return [];
  }
  return [
    db()
      .insert(bests)
      .values(rows)
      .onConflictDoUpdate({
        target: [bests.playerId, bests.game, bests.name],
        set: { value: sql`greatest(${bests.value}, excluded.value)` },
      }),
    awardAchievements(progress, playerId),
  ];
}
