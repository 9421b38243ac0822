import { and, asc, desc, eq, gt, gte, ne, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { parties, partyEntries, partyMembers, partyRounds } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import { PODIUM_LIFETIME } from '../retention';
import { isIn } from './load';
import { memberName } from './member-name';
import { MAX_MEMBERS } from './terms';

export type StoredPodium = NonNullable<Awaited<ReturnType<typeof findPodium>>>;

/**
 * The table of an evening after so many rounds, for whoever has its link. It stays as it was when the
 * party plays on, and those who left early keep their place.
 */
export async function findPodium(podiumId: string, rounds: number) {
  const isParty = and(
    and(eq(parties.podiumId, podiumId), gte(parties.roundNumber, rounds)),
    gt(parties.expiresAt, Date.now() - PODIUM_LIFETIME),
  );
  const points = sql<number>`(${partyMembers.points} - (
    select coalesce(sum(entry.points), 0)
    from ${partyRounds} as later join ${partyEntries} as entry on entry.round_id = later.id
    where later.party_id = ${parties.id} and later.number > ${rounds}
      and entry.player_id = ${players.id}))::int`;
  const isStillThere = and(isIn, eq(parties.roundNumber, rounds));
  const [[party], table] = await db().batch([
    db().select({ createdAt: parties.createdAt }).from(parties).where(isParty),
    db()
      .select({ id: players.id, name: memberName(parties.id), points })
      .from(parties)
      .innerJoin(partyMembers, eq(partyMembers.partyId, parties.id))
      .innerJoin(players, eq(players.id, partyMembers.playerId))
      .where(and(isParty, ne(partyMembers.status, 'removed'), or(isStillThere, gt(points, 0))))
      .orderBy(desc(points), asc(partyMembers.joinedAt))
      .limit(2 * MAX_MEMBERS),
  ]);
  return party && { ...party, rounds, table };
}
