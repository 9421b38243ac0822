import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { attempts, campaignProgress, levelProgress } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { LOST_RACE, retryLostRaces } from '@/lib/platform/api/race';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { match3Refusals } from '../contract';
import { isUnlocked } from '../rules/progress';
import { attemptOfReceipt, newDeal, openAttempt, selectLatestAttempt, viewOf } from './attempts';
import { selectStage, stageFrom } from './catalogue';
import { selectLevelProgress } from './progress';

/** The level, if the caller may play it, with their latest attempt at it. */
export async function loadUnlocked(caller: Caller, campaignId: number, levelId: number) {
  const [progress, [latest], ...stageRows] = await caller.read(
    selectLevelProgress(caller.playerId, campaignId),
    selectLatestAttempt(caller.playerId, eq(attempts.levelId, levelId)),
    ...selectStage(campaignId, levelId),
  );
  const found = stageFrom(...stageRows);
  if (!found) {
    return refusals.not_found;
  }
  const previous = progress.find((level) => level.levelId === levelId);
  return isUnlocked(found.levelIds, progress, levelId)
    ? { ...found, latest, attemptsSoFar: previous?.attempts ?? 0 }
    : match3Refusals.level_locked;
}

export function startLevel(caller: Caller, campaignId: number, levelId: number, resume = false) {
  const { playerId } = caller;
  return retryLostRaces(async () => {
    const level = await loadUnlocked(caller, campaignId, levelId);
    if (level instanceof Refusal) {
      return level;
    }
    const { stage, levelIds, latest, attemptsSoFar } = level;
    const home = { campaignId, levelId, nextLevelId: levelIds[stage.number] ?? null };
    const lastOpenedAt = Date.now();

    const open = resume && latest?.finishedAt === null ? latest : undefined;
    const known = (await attemptOfReceipt(caller)) ?? open;
    if (known) {
      await db()
        .update(levelProgress)
        .set({ lastOpenedAt })
        .where(and(eq(levelProgress.playerId, playerId), eq(levelProgress.levelId, levelId)));
      return viewOf(known, home);
    }

    const whereabouts = { campaignId, levelId, challengeId: null };
    const { row, statements } = openAttempt(caller, whereabouts, newDeal(stage));
    const count = db()
      .insert(levelProgress)
      .values({ playerId, levelId, attempts: 1, lastOpenedAt })
      .onConflictDoUpdate({
        target: [levelProgress.playerId, levelProgress.levelId],
        set: { attempts: sql`${levelProgress.attempts} + 1`, lastOpenedAt },
        // Two tabs that open together get one attempt: the slower one reads again and finds it.
        setWhere: resume ? eq(levelProgress.attempts, attemptsSoFar) : undefined,
      });
    const isStored = await commit([
      guarded(count),
      db().insert(campaignProgress).values({ playerId, campaignId }).onConflictDoNothing(),
      ...statements,
    ]);
    return isStored ? viewOf(row, home) : LOST_RACE;
  });
}
