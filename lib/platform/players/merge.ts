import { and, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded, type Statement } from '@/db/commit';
import { type Merger, moveRows, reassignRows } from '@/db/move-rows';
import { auditEntries, reports } from '@/db/schema/admin';
import { invitations, mutes, stances } from '@/db/schema/friends';
import { activeDays, playEvents, receipts } from '@/db/schema/platform';
import { formerGuests, players } from '@/db/schema/players';
import { achievements, bests } from '@/db/schema/progress';
import { LOST_RACE, retryLostRaces } from '../api/race';
import type { GameData } from '../game-data';
import { mergeParties } from '../parties/data';
import { awardAchievements } from '../progress/award';
import { waiveQuota } from '../quota';
import { mergeRuns } from '../runs/data';
import { mergeSaves } from '../saves/merge';
import { takesNoGuests } from './admin-name';
import { type Session, selectSessionPlayer } from './session';

/**
 * Gives all that a guest has to an account, in one batch, and deletes the guest. The answer is the
 * guest's id, or null if `before` is nobody's to merge. A banned player neither gives nor takes,
 * and the account that all admins share takes nothing.
 */
export function mergeGuest(before: Session, account: Session, games: readonly GameData[]) {
  const { playerId: guestId } = before;
  const merger = { guestId, accountId: account.playerId };

  return retryLostRaces(async () => {
    const [[guest], [heir], earlier] = await db().batch([
      selectSessionPlayer(before),
      selectSessionPlayer(account),
      db()
        .select()
        .from(formerGuests)
        .where(and(eq(formerGuests.id, guestId), eq(formerGuests.playerId, account.playerId))),
    ]);
    const isHeirBarred = heir && takesNoGuests(heir.player);
    if (!guest?.player.isGuest || guest.player.ban || isHeirBarred) {
      return earlier.length > 0 ? guestId : null;
    }
    const isGuest = and(eq(players.id, guestId), isNull(players.username));
    const isMerged = await commit([
      // New rows of the guest's wait for this lock, and then find the guest gone.
      db().select({ id: players.id }).from(players).where(isGuest).for('update'),
      ...(await planMerge(merger, games)),
      db().insert(formerGuests).values({
        id: guestId,
        playerId: account.playerId,
        guestToken: before.token,
        accountToken: account.token,
        mergedAt: Date.now(),
      }),
      guarded(db().delete(players).where(isGuest)),
    ]);
    return isMerged ? guestId : LOST_RACE;
  });
}

export async function planMerge(merger: Merger, games: readonly GameData[]): Promise<Statement[]> {
  const { guestId, accountId } = merger;
  return [
    waiveQuota(),
    ...(await mergeSaves(merger, games)),
    ...mergeRuns(merger),
    moveRows(bests.playerId, merger, [bests.value, 'greatest']),
    moveRows(achievements.playerId, merger, [achievements.earnedAt, 'least']),
    ...[receipts, activeDays].map(({ playerId }) => moveRows(playerId, merger)),
    // An update is counted towards the quota at once, where inserts would be counted one by one.
    db()
      .update(playEvents)
      .set({ playerId: accountId })
      .where(
        sql`player_id = ${guestId} and not exists (select from ${playEvents} as kept
          where (kept.player_id, kept.source, kept.id) = (${accountId}, play_events.source, play_events.id))`,
      ),
    // On a new device, the guest's first day was not the player's.
    db()
      .update(activeDays)
      .set({ isReturning: true })
      .where(
        sql`player_id = ${accountId} and not is_returning
          and day > (select min(day) from ${activeDays} where player_id = ${accountId})`,
      ),
    ...[stances, invitations].flatMap((table) => [
      // "blocks" sorts before "likes", so a block by or of either one holds.
      ...[table.fromId, table.toId].map((end) =>
        table === stances
          ? moveRows(end, merger, [stances.stance, 'least'])
          : moveRows(end, merger),
      ),
      db()
        .delete(table)
        .where(sql`${table.fromId} = ${accountId} and ${table.toId} = ${accountId}`),
    ]),
    ...[reports.reporterId, reports.playerId, auditEntries.playerId].map((column) =>
      reassignRows(column, merger),
    ),
    ...[mutes.playerId, mutes.mutedId].map((end) => moveRows(end, merger)),
    db()
      .delete(mutes)
      .where(and(eq(mutes.playerId, accountId), eq(mutes.mutedId, accountId))),
    ...mergeParties(merger),
    ...games.flatMap((game) => [
      ...game.merge(merger),
      awardAchievements(game.progress, accountId),
    ]),
  ];
}
