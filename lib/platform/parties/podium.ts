import { and, asc, desc, eq, gt, ne, or } from 'drizzle-orm';
import { db } from '@/db/client';
import { parties, partyMembers } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import { PODIUM_LIFETIME } from '../retention';
import { isIn } from './load';
import { MAX_MEMBERS } from './terms';

export type StoredPodium = NonNullable<Awaited<ReturnType<typeof findPodium>>>;

/** The table of an evening, for whoever has its link. Those who left early keep their place. */
export async function findPodium(podiumId: string) {
  const isParty = and(
    eq(parties.podiumId, podiumId),
    gt(parties.expiresAt, Date.now() - PODIUM_LIFETIME),
  );
  const [[party], table] = await db().batch([
    db()
      .select({ rounds: parties.roundNumber, createdAt: parties.createdAt })
      .from(parties)
      .where(isParty),
    db()
      .select({ id: players.id, name: players.name, points: partyMembers.points })
      .from(parties)
      .innerJoin(partyMembers, eq(partyMembers.partyId, parties.id))
      .innerJoin(players, eq(players.id, partyMembers.playerId))
      .where(and(isParty, ne(partyMembers.status, 'removed'), or(isIn, gt(partyMembers.points, 0))))
      .orderBy(desc(partyMembers.points), asc(partyMembers.joinedAt))
      .limit(2 * MAX_MEMBERS),
  ]);
  return party && { ...party, table };
}
