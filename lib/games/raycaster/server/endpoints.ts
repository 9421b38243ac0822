import { eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { mapHistory } from '@/db/schema/raycaster';
import { implement } from '@/lib/platform/api/app';
import { awardAchievements, flagNews } from '@/lib/platform/progress/award';
import { raycasterRoutes } from '../contract';
import { type MapHistoryEntry, mergeHistories } from '../rules/rotation';
import { raycasterProgress } from './achievements';
import { listTrials, readTrialBoard, runEndpoints } from './runs';

const ownEndpoints = implement(raycasterRoutes, {
  async readHistory(caller) {
    const [history] = await caller.read(selectHistory(caller.playerId));
    return history;
  },

  async mergeHistory(caller, { body }) {
    const { playerId } = caller;
    const [stored] = await caller.read(selectHistory(playerId));
    if (body.length === 0) {
      return stored;
    }
    const [, merged] = await db().batch([
      keepNewest(playerId, body),
      selectHistory(playerId),
      awardAchievements(raycasterProgress, playerId),
    ]);
    if (merged.length > stored.length) {
      flagNews(caller.request);
    }
    return merged;
  },

  listTrials,
  readTrialLeaderboard: async (caller, { params, query }) =>
    readTrialBoard(caller, params.map, query.friends === 'true'),
});

export const raycasterEndpoints = [...ownEndpoints, ...runEndpoints];

function selectHistory(playerId: string) {
  const { level, variant, playedAt } = mapHistory;
  return db()
    .select({ level, variant, timestamp: playedAt })
    .from(mapHistory)
    .where(eq(mapHistory.playerId, playerId))
    .orderBy(level, variant);
}

/** The rows are sorted, so two simultaneous merges lock them in the same order. */
function keepNewest(playerId: string, entries: readonly MapHistoryEntry[]) {
  const now = Date.now();
  const rows = mergeHistories(entries).map(({ level, variant, timestamp }) => ({
    playerId,
    level,
    variant,
    playedAt: Math.min(timestamp, now),
  }));
  return db()
    .insert(mapHistory)
    .values(rows)
    .onConflictDoUpdate({
      target: [mapHistory.playerId, mapHistory.level, mapHistory.variant],
      set: { playedAt: sql`greatest(${mapHistory.playedAt}, excluded.played_at)` },
    });
}
