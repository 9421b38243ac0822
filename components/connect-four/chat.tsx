'use client';

import { Eye, MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { ChatForm } from '@/components/chat/chat-form';
import { ChatLog } from '@/components/chat/chat-log';
import { EmoteButtons, MessageText } from '@/components/chat/emotes';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice } from '@/components/ui/notice';
import type { GameChat } from '@/lib/games/connect-four/client/online/chat-session';
import type { ChatMessage } from '@/lib/games/connect-four/contract';
import { Disc } from './disc';
import { useShownName } from './use-shown-name';

const ROOMY = '(orientation: landscape) and (min-width: 1024px) and (min-height: 680px)';

interface ChatProps {
  readonly session: GameChat;
  /** The writer watches a running game, whose players will not see the message yet. */
  readonly isAside: boolean;
  readonly hasEmotes: boolean;
}

/** Beside the board where there is room; else one line that opens it. */
export function Chat(props: ChatProps) {
  const t = useTranslations('chat');
  const isRoomy = useSyncExternalStore(watchRoom, () => matchMedia(ROOMY).matches);
  const emotes = props.hasEmotes && (
    <div className="-my-1.5">
      <EmoteButtons onSend={(emote) => props.session.sendEmote(emote)} />
    </div>
  );
  return isRoomy ? (
    <section aria-label={t('title')} className="flex flex-col gap-2 rounded-2xl bg-night-800 p-2">
      <Conversation {...props} className="h-[clamp(3.5rem,100dvh-42.5rem,16rem)]" />
      {emotes}
    </section>
  ) : (
    <>
      {emotes}
      <FoldedChat {...props} />
    </>
  );
}

function watchRoom(onChange: () => void): () => void {
  const query = matchMedia(ROOMY);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function FoldedChat(props: ChatProps) {
  const t = useTranslations('chat');
  const shownName = useShownName();
  const [isOpen, setOpen] = useState(false);
  const latest = useStore(props.session.store, ({ messages }) => messages.at(-1));
  const failure = useStore(props.session.store, (state) => state.failure);

  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className="flex h-11 items-center gap-2.5 rounded-xl bg-night-800 px-3 text-left text-sm hover:bg-night-700"
      >
        <MessageCircle className="size-5 shrink-0 text-accent" />
        <span className={latest ? 'sr-only' : 'text-muted'}>{t('title')}</span>
        <span aria-live="polite" className="truncate">
          {latest && (
            <>
              <bdi className="font-bold">{shownName(latest.name)}</bdi>{' '}
              <MessageText text={latest.text} />
            </>
          )}
        </span>
      </button>
      {!isOpen && <FailureNotice failure={failure} />}
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <Conversation {...props} className="h-[min(18rem,38dvh)]" />
        </Dialog>
      )}
    </>
  );
}

function Conversation({ session, isAside, className }: ChatProps & { className: string }) {
  const t = useTranslations('connect-four.chat');
  return (
    <>
      <ChatLog session={session} author={Author} className={className} />
      <ChatForm session={session} prompt={isAside ? t('promptAside') : undefined} />
    </>
  );
}

function Author({ name, playerTag }: ChatMessage) {
  const t = useTranslations('connect-four.chat');
  const shownName = useShownName();
  const icon = 'mr-1.5 inline size-4 align-[-0.2em]';
  return (
    <>
      {playerTag ? (
        <Disc tag={playerTag} className={icon} />
      ) : (
        <Eye role="img" aria-label={t('watcher')} className={`${icon} text-muted`} />
      )}
      <bdi className="font-bold">{shownName(name)}</bdi>
    </>
  );
}
