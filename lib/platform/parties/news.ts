import { eq } from 'drizzle-orm';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import { partyRounds } from '@/db/schema/parties';
import type { Caller } from '../api/caller';
import { publishCoalesced } from '../realtime/coalesce';
import { publish } from '../realtime/publish';
import { eventChannel } from '../realtime/token';
import type { PartyEvent } from './contract';

export function announce(
  { request }: Caller,
  partyId: string,
  event: PartyEvent = { name: 'Changed', data: {} },
) {
  return publish(eventChannel('party', partyId), nanoid(), [event], request.log);
}

/** A game has stored something that must show at once, such as the end of a match. */
export async function announceRound(caller: Caller, roundId: string): Promise<void> {
  const partyId = await findPartyOf(roundId);
  if (partyId) {
    await announce(caller, partyId);
  }
}

/**
 * A move has changed a live board, and no standing. It is coalesced on the round's own channel, which
 * only watchers hear, since every delivery is billed.
 */
export function announceBoards({ request }: Caller, roundId: string): Promise<void> {
  return publishCoalesced(`${roundId}:boards`, () => eventChannel('party', roundId), request);
}

/** A game has stored a score. Call it for each; it is coalesced. */
export function announceProgress(caller: Caller, roundId: string): Promise<void> {
  async function findChannel() {
    const partyId = await findPartyOf(roundId);
    return partyId && eventChannel('party', partyId);
  }
  return publishCoalesced(roundId, findChannel, caller.request);
}

async function findPartyOf(roundId: string) {
  const [round] = await db()
    .select({ partyId: partyRounds.partyId })
    .from(partyRounds)
    .where(eq(partyRounds.id, roundId));
  return round?.partyId;
}
