import { SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { FormEvent } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import type { ChatSession } from '@/lib/platform/browser/chat-session';
import type { ChatMessage } from '@/lib/platform/chat/contract';
import { MAX_MESSAGE_LENGTH } from '@/lib/platform/chat/limits';

interface ChatFormProps<Message extends ChatMessage> {
  readonly session: ChatSession<Message>;
  readonly prompt?: string;
}

export function ChatForm<Message extends ChatMessage>({ session, prompt }: ChatFormProps<Message>) {
  const t = useTranslations('chat');
  const failure = useStore(session.store, (state) => state.failure);
  const text = useStore(session.store, (state) => state.draft);

  function send(event: FormEvent): void {
    event.preventDefault();
    session.send();
  }

  return (
    <form onSubmit={send} className="flex flex-col gap-2">
      <FailureNotice failure={failure} />
      <div className="flex gap-1">
        <input
          aria-label={t('message')}
          placeholder={prompt ?? t('prompt')}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={MAX_MESSAGE_LENGTH}
          value={text}
          onChange={(event) => session.store.setState({ draft: event.target.value })}
          className="h-11 w-full rounded-xl border-2 border-night-600 bg-night-950 px-3 outline-none placeholder:text-muted/75 placeholder:text-sm focus:border-accent"
        />
        <IconButton type="submit" label={t('send')}>
          <SendHorizontal />
        </IconButton>
      </div>
    </form>
  );
}
