import { and, eq, inArray, isNotNull, lt, or, type SQLWrapper } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { partyMembers, partyRounds } from '@/db/schema/parties';
import { SECOND } from '../time';

/** Requests that come sooner after the last one pay for no write. */
const PRECISION = 5 * SECOND;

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
