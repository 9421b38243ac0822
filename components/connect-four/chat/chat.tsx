'use client';

import { MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { Dialog } from '@/components/ui/dialog';
import type { ChatSession } from '@/lib/games/connect-four/client/online/chat-session';
import { useShownName } from '../use-shown-name';
import { ChatForm } from './chat-form';
import { ChatLog } from './chat-log';

const ROOMY = '(orientation: landscape) and (min-width: 1024px) and (min-height: 680px)';

interface ChatProps {
  readonly session: ChatSession;
  /** The writer watches a running game, whose players will not see the message yet. */
  readonly isAside: boolean;
}

/** Beside the board where there is room; else one line that opens it. */
export function Chat(props: ChatProps) {
  const t = useTranslations('connect-four.chat');
  const isRoomy = useSyncExternalStore(watchRoom, () => matchMedia(ROOMY).matches);
  return isRoomy ? (
    <section aria-label={t('title')} className="flex flex-col gap-2 rounded-2xl bg-night-800 p-2">
      <ChatLog session={props.session} className="h-[clamp(5rem,100dvh-39.5rem,16rem)]" />
      <ChatForm {...props} />
    </section>
  ) : (
    <FoldedChat {...props} />
  );
}

function watchRoom(onChange: () => void): () => void {
  const query = matchMedia(ROOMY);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function FoldedChat(props: ChatProps) {
  const t = useTranslations('connect-four.chat');
  const shownName = useShownName();
  const [isOpen, setOpen] = useState(false);
  const latest = useStore(props.session.store, ({ messages }) => messages.at(-1));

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
              <bdi className="font-bold">{shownName(latest.name)}</bdi> <bdi>{latest.text}</bdi>
            </>
          )}
        </span>
      </button>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <ChatLog session={props.session} className="h-[min(18rem,38dvh)]" />
          <ChatForm {...props} />
        </Dialog>
      )}
    </>
  );
}
