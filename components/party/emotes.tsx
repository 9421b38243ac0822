import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { EmoteButtons, EmoteIcon } from '@/components/chat/emotes';
import { FailureNotice } from '@/components/ui/notice';
import type { Failure } from '@/lib/platform/browser/http';
import type { Emote } from '@/lib/platform/chat/emotes';
import { useParty, useSession } from './context';

const SHOWN_AT_ONCE = 4;

export function EmoteBar() {
  const session = useSession();
  const [failure, setFailure] = useState<Failure | null>(null);

  async function send(emote: Emote): Promise<void> {
    const reply = await session.sendEmote(emote);
    setFailure(reply.ok ? null : reply);
  }

  return (
    <>
      <EmoteButtons onSend={send} />
      <FailureNotice failure={failure} />
    </>
  );
}

export function FloatingEmotes() {
  const t = useTranslations('chat.emotes');
  const { session, party } = useParty();
  const emotes = useStore(session.store, (state) => state.emotes);
  return (
    <div
      role="log"
      aria-label={t('title')}
      className="pointer-events-none fixed inset-x-3 top-2 z-20 flex flex-wrap justify-center gap-2"
    >
      {emotes.slice(-SHOWN_AT_ONCE).map(({ key, playerId, emote }) => (
        <p
          key={key}
          className="flex animate-rise items-center gap-2 rounded-full border border-night-600 bg-night-950 p-1 pr-4 font-bold"
        >
          <EmoteIcon emote={emote} className="size-10" />
          <bdi className="max-w-40 truncate">
            {party.members.find(({ id }) => id === playerId)?.name}
          </bdi>
          <span className="sr-only">{t(emote)}</span>
        </p>
      ))}
    </div>
  );
}
