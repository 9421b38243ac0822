import { and, eq, gt, inArray, lt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { listingOf } from '@/db/listing';
import { type Merger, moveRows, reassignRows } from '@/db/move-rows';
import { parties, partyEntries, partyMembers, partyMessages } from '@/db/schema/parties';
import type { Export } from '../game-data';
import { PARTY_LIFETIME, PODIUM_LIFETIME } from '../retention';
import { isIn, selectPartiesOf } from './load';

// Deletion needs nothing here: the foreign keys do it, and no row holds a copy of a name.

export function mergeParties(merger: Merger): Statement[] {
  const { guestId, accountId } = merger;
  const accountsRounds = db()
    .select({ id: partyEntries.roundId })
    .from(partyEntries)
    .where(eq(partyEntries.playerId, accountId));
  const removedFrom = (playerId: string) =>
    sql`(select party_id from ${partyMembers} where player_id = ${playerId} and status = 'removed')`;
  return [
    db()
      .update(parties)
      .set({ version: sql`${parties.version} + 1` })
      .where(inArray(parties.id, selectPartiesOf(guestId))),
    ...[parties.founderId, parties.hostId, partyMessages.playerId].map((column) =>
      reassignRows(column, merger),
    ),
    // Where both have a seat, the guest's is left as that of a deleted player.
    db()
      .update(partyEntries)
      .set({ playerId: null })
      .where(
        and(eq(partyEntries.playerId, guestId), inArray(partyEntries.roundId, accountsRounds)),
      ),
    reassignRows(partyEntries.playerId, merger),
    // Signing in is no way round a removal. Otherwise, who is in as either stays in.
    db()
      .update(partyMembers)
      .set({ status: 'removed' })
      .where(
        sql`player_id in (${guestId}, ${accountId})
          and (party_id in ${removedFrom(guestId)} or party_id in ${removedFrom(accountId)})`,
      ),
    moveRows(
      partyMembers.playerId,
      merger,
      [partyMembers.points, 'sum'],
      [partyMembers.status, 'least'],
      [partyMembers.joinedAt, 'least'],
      [partyMembers.seenAt, 'greatest'],
    ),
  ];
}

export function exportParties(playerId: string): Export {
  return {
    parties: listingOf(partyMembers.playerId, playerId, [partyMembers.partyId]),
    partiesOpened: listingOf(parties.founderId, playerId, [parties.id], {
      fields: { id: parties.id, createdAt: parties.createdAt, rounds: parties.roundNumber },
    }),
    partyRounds: listingOf(partyEntries.playerId, playerId, [partyEntries.roundId]),
    partyChat: listingOf(partyMessages.playerId, playerId, [partyMessages.id]),
  };
}

export function cleanUpParties(now: number): Statement[] {
  return [
    db()
      .delete(partyMessages)
      .where(lt(partyMessages.createdAt, now - PARTY_LIFETIME)),
    db()
      .delete(parties)
      .where(lt(parties.expiresAt, now - PODIUM_LIFETIME)),
  ];
}

/** The parties, and their members, from whom a request has come since then. */
export function selectLiveParties(since: number) {
  return db()
    .select({
      parties: sql<number>`count(distinct ${partyMembers.partyId})::int`,
      players: sql<number>`count(*)::int`,
    })
    .from(partyMembers)
    .innerJoin(parties, eq(parties.id, partyMembers.partyId))
    .where(and(gt(parties.expiresAt, since), isIn, gt(partyMembers.seenAt, since)));
}
