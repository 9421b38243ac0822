import { and, desc, eq, getTableColumns, isNotNull, lt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { listingOf } from '@/db/listing';
import { type Merger, reassignRows } from '@/db/move-rows';
import { runs, weeklyPoints } from '@/db/schema/runs';
import type { Export, GameData, Score } from '../game-data';
import type { Language } from '../language';
import { UNRANKED_RUN_LIFETIME } from '../retention';
import { OUTCOME } from './leaderboard';
import { IS_RANKED, recount } from './recount';
import { outcomeOf } from './store';
import { describeCourse, describeOutcome } from './wording';

const MAX_LISTED_RUNS = 60;

/** Where both have tried a daily, the account's try ranks. The guest's still counts for the streak. */
export function mergeRuns(merger: Merger): Statement[] {
  return [
    db()
      .update(runs)
      .set({ isCounted: false })
      .where(sql`player_id = ${merger.guestId} and is_counted and exists (
        select from ${runs} as kept where kept.is_counted
          and (kept.player_id, kept.game, kept.course) = (${merger.accountId}, runs.game, runs.course))`),
    reassignRows(runs.playerId, merger),
    ...recount(merger.accountId),
  ];
}

export function exportRuns(playerId: string): Export {
  const { checkpoint: _, setup: __, ...shown } = getTableColumns(runs);
  // An open run's setup may hold a seed that its player must not know yet.
  const setup = sql`case when ${runs.finishedAt} is not null then ${runs.setup} end`;
  return {
    runs: listingOf(runs.playerId, playerId, [runs.startedAt, runs.id], {
      fields: { ...shown, setup },
      // A log can have 512 KiB.
      pageRows: 4,
    }),
    weeklyPoints: listingOf(weeklyPoints.playerId, playerId, [weeklyPoints.week]),
  };
}

export function resetRuns(playerId: string, game: string): Statement[] {
  return [
    db()
      .delete(runs)
      .where(and(eq(runs.playerId, playerId), eq(runs.game, game))),
    ...recount(playerId),
  ];
}

export function cleanUpRuns(now: number): Statement {
  return db()
    .delete(runs)
    .where(and(sql`not ${runs.isKept}`, lt(runs.updatedAt, now - UNRANKED_RUN_LIFETIME)));
}

/** The player's latest ranked runs in a game, or the one with this id. */
export async function listRuns(
  playerId: string,
  game: GameData,
  language: Language,
  id?: string,
): Promise<Score[]> {
  const rows = await db()
    .select({ id: runs.id, course: runs.course, ...OUTCOME })
    .from(runs)
    .where(
      and(
        eq(runs.playerId, playerId),
        eq(runs.game, game.name),
        IS_RANKED,
        isNotNull(runs.finishedAt),
        id === undefined ? undefined : eq(runs.id, id),
      ),
    )
    .orderBy(desc(runs.finishedAt))
    .limit(MAX_LISTED_RUNS);
  return rows.map((row) => ({
    id: row.id,
    name: `${describeCourse(game, row.course, language)}: ${describeOutcome(game, outcomeOf(row), language)}`,
    value: row.score ?? 0,
    replayId: row.id,
  }));
}

/** The run stays as it was. A removed try keeps a second one out, and a trial yields to the next best. */
export function removeRun(playerId: string, id: string): Statement[] {
  return [
    db()
      .update(runs)
      .set({ removedAt: Date.now() })
      .where(and(eq(runs.id, id), eq(runs.playerId, playerId))),
    ...recount(playerId),
  ];
}
