import { and, desc, eq, gt, inArray, isNotNull, lt, or, type SQLWrapper } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { parties, partyMembers, partyRounds } from '@/db/schema/parties';
import { HOUR, SECOND } from '../time';

/** Requests that come sooner after the last one pay for no write. */
const PRECISION = 5 * SECOND;
/** After this long, a member's other pages no longer listen for rounds. */
const WANDERING = HOUR;

/**
 * For a game's routes, reads too: counts this request as the member being there. It changes nothing
 * for anyone else, so it can go in a `caller.read`, with a subquery for the round's id.
 */
export function markSeen(roundId: string | SQLWrapper, playerId: string): Statement {
  const ofRound = db()
    .select({ id: partyRounds.partyId })
    .from(partyRounds)
    .where(eq(partyRounds.id, roundId));
  return markSeenIn(ofRound, playerId);
}

export function markSeenIn(partyIds: SQLWrapper | string[], playerId: string): Statement {
  const now = Date.now();
  return db()
    .update(partyMembers)
    .set({ seenAt: now, calledAt: null })
    .where(
      and(
        inArray(partyMembers.partyId, partyIds),
        eq(partyMembers.playerId, playerId),
        or(isNotNull(partyMembers.calledAt), lt(partyMembers.seenAt, now - PRECISION)),
      ),
    );
}

export function selectPresentParty(playerId: string) {
  const now = Date.now();
  return db()
    .select({ id: parties.id })
    .from(partyMembers)
    .innerJoin(parties, eq(parties.id, partyMembers.partyId))
    .where(
      and(
        and(eq(partyMembers.playerId, playerId), eq(partyMembers.status, 'in')),
        and(gt(partyMembers.seenAt, now - WANDERING), gt(parties.expiresAt, now)),
      ),
    )
    .orderBy(desc(partyMembers.seenAt))
    .limit(1);
}
