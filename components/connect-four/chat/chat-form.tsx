import { SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type FormEvent, useState } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { MAX_MESSAGE_LENGTH } from '@/lib/games/connect-four/chat-limits';
import type { ChatSession } from '@/lib/games/connect-four/client/online/chat-session';

export function ChatForm({ session, isAside }: { session: ChatSession; isAside: boolean }) {
  const t = useTranslations('connect-four.chat');
  const failure = useStore(session.store, (state) => state.failure);
  const [text, setText] = useState('');

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault();
    setText('');
    if (text.trim() && !(await session.send(text))) {
      setText((typedSince) => `${text} ${typedSince}`.trim());
    }
  }

  return (
    <form onSubmit={send} className="flex flex-col gap-2">
      <FailureNotice failure={failure} />
      <div className="flex gap-1">
        <input
          aria-label={t('message')}
          placeholder={t(isAside ? 'promptAside' : 'prompt')}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={MAX_MESSAGE_LENGTH}
          value={text}
          onChange={(event) => setText(event.target.value)}
          className="h-11 w-full rounded-xl border-2 border-night-600 bg-night-950 px-3 outline-none placeholder:text-muted/75 placeholder:text-sm focus:border-accent"
        />
        <IconButton type="submit" label={t('send')}>
          <SendHorizontal />
        </IconButton>
      </div>
    </form>
  );
}
