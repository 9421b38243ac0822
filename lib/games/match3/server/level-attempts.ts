import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded } from '@/db/commit';
import { attempts, campaignProgress, levelProgress, levels } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { match3Refusals, type Outlook } from '../contract';
import { isUnlocked } from '../rules/progress';
import { giftForWins, LEVELS_PER_CHEST } from '../rules/rewards';
import {
  type AttemptRow,
  attemptOfReceipt,
  newDeal,
  openAttempt,
  selectLatestAttempt,
  viewOf,
} from './attempts';
import { IS_PRESENT, selectStage, stageFrom } from './catalogue';
import { selectLevelProgress } from './progress';
import { chestsFrom, selectChests } from './rewards';
import { allowanceFor, selectStock } from './stock';

/** The level, unless the caller may not play it, with their latest attempt at it. */
export async function loadLevel(caller: Caller, campaignId: number, levelId: number) {
  const isHere = and(eq(attempts.campaignId, campaignId), eq(attempts.levelId, levelId));
  const [progress, [latest], [stock], ...stageRows] = await caller.read(
    selectLevelProgress(caller.playerId, and(eq(levels.campaignId, campaignId), IS_PRESENT)),
    selectLatestAttempt(caller.playerId, isHere),
    selectStock(caller.playerId),
    ...selectStage(campaignId, levelId),
  );
  const found = stageFrom(...stageRows);
  const stage =
    found &&
    (isUnlocked(found.levelIds, progress, levelId) ? found.stage : match3Refusals.level_locked);
  const [[campaign], siblings] = stageRows;
  const later = siblings.slice(siblings.findIndex(({ id }) => id === levelId) + 1);
  return {
    stage: stage ?? refusals.not_found,
    latest,
    stock,
    campaignName: campaign?.name,
    progress,
    levelIds: siblings.filter(({ isRemoved }) => !isRemoved).map(({ id }) => id),
    nextLevelId: later.find(({ isRemoved }) => !isRemoved)?.id ?? null,
    attemptsSoFar: progress.find((level) => level.levelId === levelId)?.attempts ?? 0,
  };
}

export async function readOutlook(
  caller: Caller,
  campaignId: number,
  levelId: number,
): Promise<Outlook | Refusal> {
  const [{ stage, levelIds, progress, nextLevelId, stock }, chestRows] = await Promise.all([
    loadLevel(caller, campaignId, levelId),
    db().batch(selectChests(caller.playerId, campaignId)),
  ]);
  if (stage === refusals.not_found) {
    return stage;
  }
  const winsOf = (id: number) => progress.find((level) => level.levelId === id)?.wins ?? 0;
  const chest = chestsFrom(campaignId, ...chestRows)[
    Math.floor(levelIds.indexOf(levelId) / LEVELS_PER_CHEST)
  ];
  const winStreak = winsOf(levelId) === 1 ? (stock?.winStreak ?? 0) : null;
  return {
    nextLevelId: nextLevelId && isUnlocked(levelIds, progress, nextLevelId) ? nextLevelId : null,
    isCampaignFinished:
      levelIds.every((id) => winsOf(id) > 0) && (nextLevelId === null || winsOf(levelId) === 1),
    chest: chest?.state === 'ready' ? chest : null,
    winStreak,
    gift: giftForWins(winStreak ?? 0),
  };
}

/** An open attempt can be taken up even after its level or campaign has been withdrawn. */
export function startLevel(caller: Caller, campaignId: number, levelId: number, resume = false) {
  const { playerId } = caller;
  return transact({
    read: () => loadLevel(caller, campaignId, levelId),
    async decide(
      { stage, latest, nextLevelId, attemptsSoFar, stock, campaignName, levelIds },
      lastOpenedAt,
    ) {
      const campaign = campaignName && { name: campaignName, levelCount: levelIds.length };
      const view = (row: AttemptRow) =>
        viewOf(row, {
          campaignId,
          levelId,
          nextLevelId,
          campaign,
          boosters: allowanceFor(row, stock),
        });

      const open = resume && latest?.finishedAt === null ? latest : undefined;
      const known = (await attemptOfReceipt(caller)) ?? open;
      if (known) {
        const reopening = db()
          .update(levelProgress)
          .set({ lastOpenedAt })
          .where(and(eq(levelProgress.playerId, playerId), eq(levelProgress.levelId, levelId)));
        return { answer: view(known), writes: [reopening] };
      }
      if (stage instanceof Refusal) {
        return stage;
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
      const writes = [
        // The attempt first, as with a result, or the two could deadlock over the quota's row.
        ...statements,
        guarded(count),
        db().insert(campaignProgress).values({ playerId, campaignId }).onConflictDoNothing(),
      ];
      return { answer: view(row), writes };
    },
  });
}
