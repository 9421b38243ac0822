import { and, eq, ne, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded } from '@/db/commit';
import { parties, partyMembers } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import type { Caller } from '../api/caller';
import { Refusal, refusals } from '../api/refusal';
import { transact } from '../api/transact';
import type { GameName } from '../game-names';
import { drawCode, isCodeOf, leaseCode, limitCodeGuesses } from '../join-codes';
import { PARTY_LIFETIME } from '../retention';
import { type Invitation, partyRefusals } from './contract';
import { countMembers, hasMember, isIn, mayMeetAll, selectPartyIds } from './load';
import { announce } from './news';
import { touch } from './settle';
import { MAX_MEMBERS } from './terms';

export function isMember(partyId: string, playerId: string) {
  return and(eq(partyMembers.partyId, partyId), eq(partyMembers.playerId, playerId));
}

export function createParty(caller: Caller, game: GameName | undefined) {
  const { playerId } = caller;
  return transact({
    read: () => caller.read(),
    decide(_, now) {
      const answer = { partyId: crypto.randomUUID() as string, code: drawCode() };
      if (caller.earlier) {
        return { answer: caller.earlier.result as typeof answer };
      }
      const { partyId: id, code } = answer;
      const expiresAt = now + PARTY_LIFETIME;
      const party = { id, code, game, expiresAt, createdAt: now, podiumId: crypto.randomUUID() };
      const writes = [
        db()
          .insert(parties)
          .values({ ...party, founderId: playerId, hostId: playerId }),
        leaseCode('party', code, id, expiresAt),
        seat(id, playerId, now),
        ...caller.receipt(answer),
      ];
      return { answer, writes };
    },
  });
}

/** The condition that this code leads the player to a row of `parties`. */
export function isOpenedBy(code: string, playerId: string) {
  const isWelcome = sql`(${hasMember(playerId)} or ${mayMeetAll(playerId)})`;
  return and(isCodeOf('party', code, parties.id), isWelcome);
}

/** The subquery for the members of the party that a code leads to. */
export function membersBehind(code: string) {
  return db()
    .select({ id: partyMembers.playerId })
    .from(partyMembers)
    .where(and(isCodeOf('party', code, partyMembers.partyId), eq(partyMembers.status, 'in')));
}

async function findByCode(caller: Caller, code: string) {
  const { playerId } = caller;
  const isOwnRow = and(eq(partyMembers.partyId, parties.id), eq(partyMembers.playerId, playerId));
  const [[found]] = await caller.read(
    db()
      .select({
        id: parties.id,
        isLocked: parties.isLocked,
        status: partyMembers.status,
        hostName: players.name,
        memberCount: sql<number>`(select count(*)::int from ${partyMembers} as member
          where member.party_id = ${parties.id} and member.status = 'in')`,
      })
      .from(parties)
      .leftJoin(partyMembers, isOwnRow)
      .leftJoin(players, eq(players.id, parties.hostId))
      .where(isOpenedBy(code, playerId)),
  );
  if (!found) {
    return refusals.unknown_code;
  }
  return found.status === 'removed' ? partyRefusals.removed_from_party : found;
}

export function lookAtParty(caller: Caller, code: string): Promise<Invitation | Refusal> {
  return limitCodeGuesses(
    caller,
    async () => {
      const found = await findByCode(caller, code);
      if (found instanceof Refusal) {
        return found;
      }
      const { id, isLocked, status, hostName, memberCount } = found;
      const isMember = status === 'in';
      const isFull = memberCount >= MAX_MEMBERS;
      return { id: isLocked && !isMember ? null : id, isMember, isFull, hostName, memberCount };
    },
    membersBehind(code),
  );
}

/** Gives the party's id. */
export function joinParty(caller: Caller, code: string): Promise<string | Refusal> {
  const { playerId } = caller;
  return limitCodeGuesses(
    caller,
    () =>
      transact({
        read: () => findByCode(caller, code),
        decide({ id, isLocked, status, memberCount }, now) {
          if (status === 'in' || caller.earlier) {
            return { answer: id };
          }
          if (isLocked || memberCount >= MAX_MEMBERS) {
            const refusal = isLocked ? partyRefusals.party_locked : partyRefusals.party_full;
            return refusal.with({ max: MAX_MEMBERS });
          }
          // The lock on the party's row lines the joins up, and each then counts those before it.
          const hasRoom = and(
            and(eq(parties.id, id), eq(parties.isLocked, false), mayMeetAll(playerId)),
            sql`${countMembers(id, playerId)} < ${MAX_MEMBERS}`,
          );
          const writes = [
            touch(id),
            db().execute(sql`select require_change(${db().$count(parties, hasRoom)})`),
            guarded(seat(id, playerId, now)),
            ...caller.receipt(),
          ];
          return { answer: id, writes, publish: () => announce(caller, id) };
        },
      }),
    membersBehind(code),
  );
}

function seat(partyId: string, playerId: string, now: number) {
  const arrival = { status: 'in', joinedAt: now, seenAt: now, calledAt: null } as const;
  return db()
    .insert(partyMembers)
    .values({ partyId, playerId, ...arrival })
    .onConflictDoUpdate({
      target: [partyMembers.partyId, partyMembers.playerId],
      set: arrival,
      setWhere: eq(partyMembers.status, 'left'),
    });
}

export function leaveParty(caller: Caller, id: string) {
  const { playerId } = caller;
  return transact({
    read: () => caller.read(selectPartyIds(and(eq(parties.id, id), hasMember(playerId)))),
    decide([[party]]) {
      if (caller.earlier || !party) {
        return caller.earlier ? { answer: {} } : partyRefusals.unknown_party;
      }
      const writes = [touch(id), ...unseat(id, playerId, 'left'), ...caller.receipt()];
      return { answer: {}, writes, publish: () => announce(caller, id) };
    },
  });
}

/** A host's role goes to whoever joined first. */
export function unseat(partyId: string, playerId: string, status: 'left' | 'removed') {
  const heir = db()
    .select({ id: partyMembers.playerId })
    .from(partyMembers)
    .where(and(eq(partyMembers.partyId, partyId), isIn))
    .orderBy(partyMembers.joinedAt, partyMembers.playerId)
    .limit(1);
  return [
    db()
      .update(partyMembers)
      .set({ status, isReady: false })
      .where(and(isMember(partyId, playerId), ne(partyMembers.status, 'removed'))),
    db()
      .update(parties)
      .set({ hostId: sql`${heir}` })
      .where(and(eq(parties.id, partyId), eq(parties.hostId, playerId))),
  ];
}
