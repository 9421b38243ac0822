import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { db } from '@/db/client';
import { parties, partyMessages } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import type { Caller } from '../api/caller';
import { transact } from '../api/transact';
import { SHOWN_MESSAGES } from '../chat/limits';
import { isMutedBy, muteAuthorOf, reportAuthorOf, showChat } from '../chat/store';
import { mayMeet } from '../friends/blocks';
import { partyRefusals } from './contract';
import { hasMember, selectPartyIds } from './load';
import { memberName } from './member-name';
import { announce } from './news';
import { markSeenIn } from './seen';

interface MessageAddress {
  readonly id: string;
  readonly messageId: number;
}

function selectOwnParty({ playerId }: Caller, id: string) {
  return selectPartyIds(and(eq(parties.id, id), hasMember(playerId)));
}

export async function attend(caller: Caller, id: string) {
  const [[party]] = await caller.read(
    selectOwnParty(caller, id),
    markSeenIn([id], caller.playerId),
  );
  return party ?? partyRefusals.unknown_party;
}

export async function readChat(caller: Caller, id: string) {
  const [[party], latest] = await caller.read(
    selectOwnParty(caller, id),
    selectMessages(caller, id).orderBy(desc(partyMessages.id)).limit(SHOWN_MESSAGES),
    markSeenIn([id], caller.playerId),
  );
  return party ? showChat(latest, caller.playerId) : partyRefusals.unknown_party;
}

export function postMessage(caller: Caller, partyId: string, text: string) {
  return transact({
    read: () => attend(caller, partyId),
    decide(_, createdAt) {
      const message = { partyId, playerId: caller.playerId, text, createdAt };
      return {
        answer: {},
        writes: caller.earlier
          ? []
          : [db().insert(partyMessages).values(message), ...caller.receipt()],
        // The big screen hears the channel too, so the text is fetched and not told.
        publish: () => announce(caller, partyId, { name: 'ChatPosted', data: {} }),
      };
    },
  });
}

export function muteAuthor(caller: Caller, address: MessageAddress, isMuted: boolean) {
  return muteAuthorOf(caller, () => selectMessage(caller, address), isMuted);
}

export function reportMessage(caller: Caller, address: MessageAddress) {
  return reportAuthorOf(caller, () => selectMessage(caller, address), { game: 'party' });
}

function selectMessage(caller: Caller, { id, messageId }: MessageAddress) {
  return selectMessages(caller, id, eq(partyMessages.id, messageId));
}

function selectMessages(caller: Caller, partyId: string, only?: SQL) {
  return db()
    .select({
      id: partyMessages.id,
      authorId: partyMessages.playerId,
      playerId: players.id,
      name: memberName(partyId),
      text: partyMessages.text,
      sentAt: partyMessages.createdAt,
      isMuted: isMutedBy(caller.playerId, partyMessages.playerId),
    })
    .from(partyMessages)
    .innerJoin(players, eq(players.id, partyMessages.playerId))
    .where(
      and(
        inArray(partyMessages.partyId, selectOwnParty(caller, partyId)),
        mayMeet(caller.playerId, partyMessages.playerId),
        only,
      ),
    );
}
