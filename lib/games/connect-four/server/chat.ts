import {
  and,
  desc,
  eq,
  getTableColumns,
  isNotNull,
  isNull,
  not,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import { chatMessages, games } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { writeOnce } from '@/lib/platform/api/write-once';
import { SHOWN_MESSAGES } from '@/lib/platform/chat/limits';
import { isMutedBy, muteAuthorOf, reportAuthorOf, showChat } from '@/lib/platform/chat/store';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import { addresses } from '../addresses';
import { type Chat, type ChatEvent, type MessageAddress, matchRefusals } from '../contract';
import { NO_NAME } from '../no-name';
import { tagOf } from '../rules/match';
import { maySee } from '../rules/watching';
import { isBlockedHere, loadMatch } from './load';
import { fromRow } from './rows';
import { isSeated } from './seats';
import { isChannelOpen } from './store';

export async function readChat(caller: Caller, gameId: string): Promise<Chat | Refusal> {
  const [[game], latest] = await caller.read(
    db()
      .select({ ...getTableColumns(games), isBlocked: isBlockedHere(caller.playerId) })
      .from(games)
      .where(eq(games.id, gameId)),
    selectMessages(caller.playerId, gameId).orderBy(desc(chatMessages.id)).limit(SHOWN_MESSAGES),
  );
  if (!game || !maySee(fromRow(game).match, caller.playerId, game.isBlocked)) {
    return refusals.not_found;
  }
  return showChat(latest, caller.playerId);
}

export async function postMessage(caller: Caller, gameId: string, text: string) {
  const { playerId } = caller;
  const stored = await loadMatch(caller, gameId);
  if (!stored || !maySee(stored.match, playerId, stored.isCallerBlocked)) {
    return refusals.not_found;
  }
  const { match, blockedAt } = stored;
  if (!match.startedAt) {
    return matchRefusals.not_running;
  }
  const playerTag = tagOf(match, playerId);
  const result = await writeOnce(caller, async () => [
    db().insert(chatMessages).values({ playerTag, gameId, playerId, text, createdAt: Date.now() }),
  ]);
  if (!(result instanceof Refusal)) {
    const channel = eventChannel('connect-four', match.id);
    const data: ChatEvent = isChannelOpen(match, blockedAt) ? { playerTag } : {};
    await publish(channel, `chat.${nanoid()}`, [{ name: 'ChatPosted', data }], caller.request.log);
  }
  return result;
}

export function muteAuthor(caller: Caller, address: MessageAddress, isMuted: boolean) {
  return muteAuthorOf(caller, () => selectMessage(caller, address), isMuted);
}

export function reportMessage(caller: Caller, address: MessageAddress) {
  return reportAuthorOf(caller, () => selectMessage(caller, address), {
    game: 'connect-four',
    path: addresses.game(address.id),
  });
}

function selectMessage({ playerId }: Caller, { id, messageId }: MessageAddress) {
  return selectMessages(playerId, id, eq(chatMessages.id, messageId));
}

/**
 * The messages of a game that the reader may see. Watchers cannot prompt a player, nor overhear
 * the players of a private game.
 */
function selectMessages(readerId: string, gameId: string, only?: SQL) {
  const seatName = sql`case ${chatMessages.playerTag}
    when 1 then ${games.firstName} when 2 then ${games.secondName} end`;
  const isReaderPlaying = sql`coalesce(${and(eq(games.state, 'Running'), isSeated(readerId))}, false)`;
  return db()
    .select({
      id: chatMessages.id,
      authorId: chatMessages.playerId,
      name: sql<string>`coalesce(${seatName}, ${players.name}, ${NO_NAME})`,
      playerTag: chatMessages.playerTag,
      text: chatMessages.text,
      sentAt: chatMessages.createdAt,
      isMuted: isMutedBy(readerId, chatMessages.playerId),
    })
    .from(chatMessages)
    .innerJoin(games, eq(games.id, chatMessages.gameId))
    .leftJoin(players, eq(players.id, chatMessages.playerId))
    .where(
      and(
        eq(chatMessages.gameId, gameId),
        or(isNotNull(chatMessages.playerTag), not(isReaderPlaying)),
        or(isNull(chatMessages.playerTag), eq(games.isPublic, true), isSeated(readerId)),
        mayMeet(readerId, chatMessages.playerId),
        only,
      ),
    );
}
