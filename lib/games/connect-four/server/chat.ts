import { and, desc, eq, exists, isNotNull, isNull, not, or, type SQL, sql } from 'drizzle-orm';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { chatMessages, games, mutes } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { writeOnce } from '@/lib/platform/api/write-once';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import { fileReport } from '@/lib/platform/reports/file';
import { addresses } from '../addresses';
import { SHOWN_MESSAGES } from '../chat-limits';
import {
  type Chat,
  type ChatEvent,
  chatRefusals,
  type MessageAddress,
  matchRefusals,
} from '../contract';
import { NO_NAME } from '../no-name';
import { tagOf } from '../rules/match';
import { maySee } from '../rules/watching';
import { loadMatch } from './load';
import { fromRow } from './rows';
import { isSeated } from './seats';

type Message = Awaited<ReturnType<typeof selectMessages>>[number];

export async function readChat(caller: Caller, gameId: string): Promise<Chat | Refusal> {
  const [[game], latest] = await caller.read(
    db().select().from(games).where(eq(games.id, gameId)),
    selectMessages(caller.playerId, gameId).orderBy(desc(chatMessages.id)).limit(SHOWN_MESSAGES),
  );
  if (!game || !maySee(fromRow(game).match, caller.playerId)) {
    return refusals.not_found;
  }
  const mutedAuthors = new Map(
    latest.filter(({ isMuted }) => isMuted).map((message) => [message.authorId, message]),
  );
  return {
    messages: latest
      .filter(({ isMuted }) => !isMuted)
      .map(({ authorId, isMuted: _, ...shown }) => ({
        ...shown,
        isMine: authorId === caller.playerId,
      }))
      .reverse(),
    muted: [...mutedAuthors.values()].map(({ name, id }) => ({ name, messageId: id })),
  };
}

export async function postMessage(caller: Caller, gameId: string, text: string) {
  const { playerId } = caller;
  const match = (await loadMatch(caller, gameId))?.match;
  if (!match || !maySee(match, playerId)) {
    return refusals.not_found;
  }
  if (!match.startedAt) {
    return matchRefusals.not_running;
  }
  const data: ChatEvent = { playerTag: tagOf(match, playerId) };
  const result = await writeOnce(caller, async () => [
    db()
      .insert(chatMessages)
      .values({ ...data, gameId, playerId, text, createdAt: Date.now() }),
  ]);
  if (!(result instanceof Refusal)) {
    const channel = eventChannel('connect-four', match.id);
    await publish(channel, `chat.${nanoid()}`, [{ name: 'ChatPosted', data }], caller.request.log);
  }
  return result;
}

export function muteAuthor(caller: Caller, address: MessageAddress, isMuted: boolean) {
  const { playerId } = caller;
  return actOnMessage(caller, address, ({ authorId }) =>
    isMuted
      ? db().insert(mutes).values({ playerId, mutedId: authorId }).onConflictDoNothing()
      : db()
          .delete(mutes)
          .where(and(eq(mutes.playerId, playerId), eq(mutes.mutedId, authorId))),
  );
}

export function reportMessage(caller: Caller, address: MessageAddress) {
  return actOnMessage(caller, address, ({ id, authorId, text }) =>
    fileReport({
      reporterId: caller.playerId,
      playerId: authorId,
      game: 'connect-four',
      subject: `chat:${id}`,
      quote: text,
      path: addresses.game(address.id),
    }),
  );
}

function actOnMessage(
  caller: Caller,
  address: MessageAddress,
  plan: (message: Message & { authorId: string }) => Statement,
) {
  return writeOnce(caller, async () => {
    const [[message]] = await caller.read(
      selectMessages(caller.playerId, address.id, eq(chatMessages.id, address.messageId)),
    );
    // Nobody is left to mute or report once the clean-up has removed the author.
    if (!message?.authorId) {
      return refusals.not_found;
    }
    const { authorId } = message;
    return authorId === caller.playerId
      ? chatRefusals.own_message
      : [plan({ ...message, authorId })];
  });
}

/**
 * The messages of a game that the reader may see. Watchers cannot prompt a player, nor overhear
 * the players of a private game.
 */
function selectMessages(readerId: string, gameId: string, only?: SQL) {
  const mute = and(eq(mutes.playerId, readerId), eq(mutes.mutedId, chatMessages.playerId));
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
      isMuted: exists(db().select().from(mutes).where(mute)).mapWith(Boolean),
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
