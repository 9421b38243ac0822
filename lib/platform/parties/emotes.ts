// A removed member may still hold a token, so the channel only names an emote, and pages fetch it.
import { and, eq } from 'drizzle-orm';
import { parties } from '@/db/schema/parties';
import type { Caller } from '../api/caller';
import { refusals } from '../api/refusal';
import { transact } from '../api/transact';
import type { Emote } from '../chat/emotes';
import { kv } from '../kv';
import { describeError } from '../log';
import { attend } from './chat';
import { partyRefusals, type SentEmote } from './contract';
import { mayWatch, selectPartyIds } from './load';
import { announce } from './news';

const KEPT_SECONDS = 10;

const keyOf = (partyId: string, emoteId: string) => `emote:${partyId}:${emoteId}`;

export function sendEmote(caller: Caller, id: string, emote: Emote) {
  async function publish(): Promise<void> {
    const emoteId = crypto.randomUUID();
    const sent: SentEmote = { playerId: caller.playerId, emote };
    await kv()
      .set(keyOf(id, emoteId), sent, { ex: KEPT_SECONDS })
      .then(
        () => announce(caller, id, { name: 'Emote', data: { emoteId } }),
        (error: unknown) => caller.request.log('warn', 'kv_down', describeError(error)),
      );
  }
  return transact({
    read: () => attend(caller, id),
    decide: () =>
      caller.earlier ? { answer: {} } : { answer: {}, writes: caller.receipt(), publish },
  });
}

export async function readEmote(caller: Caller, id: string, emoteId: string) {
  const [[[party]], sent] = await Promise.all([
    caller.read(selectPartyIds(and(eq(parties.id, id), mayWatch(caller.playerId)))),
    kv()
      .get<SentEmote>(keyOf(id, emoteId))
      .catch(() => null),
  ]);
  return party ? (sent ?? refusals.not_found) : partyRefusals.unknown_party;
}
