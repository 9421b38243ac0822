import { useEffect, useState } from 'react';
import type { GameChat } from '@/lib/games/connect-four/client/online/chat-session';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import { type Emote, emoteIn } from '@/lib/platform/chat/emotes';

const SHOWN_MS = 3500;

/** Older ones are part of the chat's past, even if this page has only just read them. */
const FRESH_MS = 10_000;

export interface ShownEmote {
  readonly id: number;
  readonly emote: Emote;
}

/** What each player has just sent. The chat leaves out whoever is muted, and so does this. */
export function useEmotes(chat: GameChat, clockOffsetMs: number) {
  const [shown, setShown] = useState<Partial<Record<Tag, ShownEmote>>>({});

  useEffect(
    () =>
      chat.store.subscribe(({ messages }, before) => {
        const lastId = before.messages.at(-1)?.id ?? 0;
        for (const { id, text, playerTag, sentAt } of messages) {
          const emote = emoteIn(text);
          if (emote && playerTag && id > lastId && Date.now() + clockOffsetMs - sentAt < FRESH_MS) {
            const show = (next?: ShownEmote) =>
              setShown((all) =>
                next || all[playerTag]?.id === id ? { ...all, [playerTag]: next } : all,
              );
            show({ id, emote });
            setTimeout(show, SHOWN_MS);
          }
        }
      }),
    [chat, clockOffsetMs],
  );
  return shown;
}
