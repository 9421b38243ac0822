import type { SQLWrapper } from 'drizzle-orm';
import { and, asc, eq, exists, gt, ne, not, notExists, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { stances } from '@/db/schema/friends';
import { parties, partyEntries, partyMembers, partyRounds } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import type { Caller } from '../api/caller';
import { isMutedBy } from '../chat/store';
import { mayMeet } from '../friends/blocks';
import type { GameName } from '../game-names';
import { outagesSince } from '../outages/store';
import { memberName } from './member-name';
import { markSeenIn } from './seen';

export type StoredParty = NonNullable<Awaited<ReturnType<typeof loadParty>>>;

export const isIn = eq(partyMembers.status, 'in');

function selectMembers(...conditions: (SQL | undefined)[]) {
  return db()
    .select({ id: partyMembers.playerId })
    .from(partyMembers)
    .where(and(eq(partyMembers.partyId, parties.id), ...conditions));
}

// These three are conditions on a row of `parties`.

export function hasMember(playerId: string): SQL {
  return exists(selectMembers(eq(partyMembers.playerId, playerId), isIn));
}

/** No member has blocked the player, or the other way round. */
export function mayMeetAll(playerId: string): SQL {
  return notExists(selectMembers(isIn, not(mayMeet(playerId, partyMembers.playerId))));
}

/** Whoever has the id, unless they were removed or may not meet a member. */
export function mayWatch(playerId: string): SQL {
  const isRemoved = and(eq(partyMembers.playerId, playerId), eq(partyMembers.status, 'removed'));
  return sql`(${hasMember(playerId)} or (${mayMeetAll(playerId)} and ${notExists(selectMembers(isRemoved))}))`;
}

/** The condition that the host has removed the player from the party of this round. */
export function isRemovedFrom(roundId: SQLWrapper, playerId: SQLWrapper | string): SQL {
  return sql`exists (select from ${partyRounds} as round
    join ${partyMembers} as member on member.party_id = round.party_id
    where round.id = ${roundId} and member.player_id = ${playerId} and member.status = 'removed')`;
}

export function countMembers(partyId: SQLWrapper | string, except?: string) {
  const isOther = except === undefined ? undefined : ne(partyMembers.playerId, except);
  return db().$count(partyMembers, and(eq(partyMembers.partyId, partyId), isIn, isOther));
}

export function selectPartiesOf(playerId: string) {
  return db()
    .select({ id: partyMembers.partyId })
    .from(partyMembers)
    .where(and(eq(partyMembers.playerId, playerId), isIn));
}

export function selectPartyIds(condition: SQL | undefined) {
  return db()
    .select({ id: parties.id })
    .from(parties)
    .where(and(condition, gt(parties.expiresAt, Date.now())));
}

/** A party with its members and latest round, in one round trip. A member counts as seen. */
export async function loadParty(caller: Caller, id: string, isScreen: boolean) {
  const { playerId } = caller;
  const isParty = eq(parties.id, id);
  const isAllowed = isScreen ? mayWatch(playerId) : hasMember(playerId);
  const isLatest = and(
    eq(partyRounds.partyId, parties.id),
    eq(partyRounds.number, parties.roundNumber),
  );
  const blocks = and(eq(stances.fromId, players.id), eq(stances.stance, 'blocks'));
  const blockedMembers = db()
    .select({ id: stances.toId })
    .from(stances)
    .where(
      and(
        blocks,
        sql`${stances.toId} in (select player_id from ${partyMembers} as other
      where other.party_id = ${partyMembers.partyId})`,
      ),
    );

  const [[found], members, entries] = await caller.read(
    db()
      .select({
        party: parties,
        round: partyRounds,
        siteOutages: outagesSince('site', parties.createdAt),
        gameOutages: outagesSince(partyRounds.game, partyRounds.startsAt),
      })
      .from(parties)
      .leftJoin(partyRounds, isLatest)
      .where(and(isParty, isAllowed, gt(parties.expiresAt, Date.now()))),
    db()
      .select({
        id: players.id,
        name: memberName(id),
        points: partyMembers.points,
        isReady: partyMembers.isReady,
        isWatching: partyMembers.isWatching,
        seenAt: partyMembers.seenAt,
        calledAt: partyMembers.calledAt,
        isBanned: sql<boolean>`coalesce(${gt(players.bannedUntil, Date.now())}, false)`,
        isMuted: isMutedBy(playerId, players.id),
        blockedIds: sql<string[]>`to_json(array(${blockedMembers.getSQL()}))`,
      })
      .from(partyMembers)
      .innerJoin(players, eq(players.id, partyMembers.playerId))
      .where(and(eq(partyMembers.partyId, id), isIn))
      .orderBy(asc(partyMembers.joinedAt), asc(players.id)),
    db()
      .select({ entry: partyEntries, name: memberName(id) })
      .from(parties)
      .innerJoin(partyRounds, isLatest)
      .innerJoin(partyEntries, eq(partyEntries.roundId, partyRounds.id))
      .leftJoin(players, eq(players.id, partyEntries.playerId))
      .where(isParty)
      .orderBy(asc(partyEntries.seat)),
    ...(isScreen ? [] : [markSeenIn([id], playerId)]),
  );
  if (!found) {
    return undefined;
  }
  const { party, round, ...outages } = found;
  return {
    ...party,
    ...outages,
    game: party.game as GameName | null,
    members,
    round: round && {
      ...round,
      game: round.game as GameName,
      // The statements of a batch can each see a later state, so these may be of the next round.
      entries: entries.flatMap(({ entry, name }) =>
        entry.roundId === round.id ? [{ ...entry, name: name ?? '' }] : [],
      ),
    },
  };
}
