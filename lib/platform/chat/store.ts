import { and, eq, exists, type SQLWrapper } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { mutes } from '@/db/schema/friends';
import type { Caller } from '../api/caller';
import { refusals } from '../api/refusal';
import { writeOnce } from '../api/write-once';
import { fileReport, type Report } from '../reports/file';

interface StoredMessage {
  readonly id: number;
  /** Null once the clean-up has removed the author. */
  readonly authorId: string | null;
  readonly name: string;
  readonly text: string;
  readonly isMuted: boolean;
}

/** A column for a query on players or their messages. */
export function isMutedBy(readerId: string, authorId: SQLWrapper) {
  const mute = and(eq(mutes.playerId, readerId), eq(mutes.mutedId, authorId));
  return exists(db().select().from(mutes).where(mute)).mapWith(Boolean);
}

export function setMute(playerId: string, mutedId: string, isMuted: boolean): Statement {
  return isMuted
    ? db().insert(mutes).values({ playerId, mutedId }).onConflictDoNothing()
    : db()
        .delete(mutes)
        .where(and(eq(mutes.playerId, playerId), eq(mutes.mutedId, mutedId)));
}

export function showChat<Message extends StoredMessage>(
  newestFirst: readonly Message[],
  readerId: string,
) {
  const mutedAuthors = new Map(
    newestFirst.filter(({ isMuted }) => isMuted).map((message) => [message.authorId, message]),
  );
  return {
    messages: newestFirst
      .filter(({ isMuted }) => !isMuted)
      .map(({ authorId, isMuted: _, ...shown }) => ({ ...shown, isMine: authorId === readerId }))
      .reverse(),
    muted: [...mutedAuthors.values()].map(({ name, id }) => ({ name, messageId: id })),
  };
}

/** Reads the one message, if the caller may see it. */
type Find = () => PromiseLike<StoredMessage[]>;

export function muteAuthorOf(caller: Caller, find: Find, isMuted: boolean) {
  return actOnMessage(caller, find, ({ authorId }) => setMute(caller.playerId, authorId, isMuted));
}

export function reportAuthorOf(caller: Caller, find: Find, place: Pick<Report, 'game' | 'path'>) {
  return actOnMessage(caller, find, ({ id, authorId, text }) =>
    fileReport({
      reporterId: caller.playerId,
      playerId: authorId,
      subject: `chat:${id}`,
      quote: text,
      ...place,
    }),
  );
}

function actOnMessage(
  caller: Caller,
  find: Find,
  plan: (message: StoredMessage & { authorId: string }) => Statement,
) {
  return writeOnce(caller, async () => {
    const [message] = await find();
    if (!message?.authorId) {
      return refusals.not_found;
    }
    const { authorId } = message;
    return authorId === caller.playerId ? refusals.own_message : [plan({ ...message, authorId })];
  });
}
