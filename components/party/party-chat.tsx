import { useEffect } from 'react';
import { useStore } from 'zustand';
import { ChatForm } from '@/components/chat/chat-form';
import { ChatLog } from '@/components/chat/chat-log';
import { useSession } from './context';
import { EmoteBar } from './emotes';

export function PartyChat() {
  const { chat, store } = useSession();
  const latestId = useStore(chat.store, ({ messages }) => messages.at(-1)?.id ?? 0);
  useEffect(() => store.setState({ readMessageId: latestId }), [store, latestId]);
  return (
    <div className="flex flex-col gap-2">
      <ChatLog session={chat} className="h-[min(9rem,25dvh)]" />
      <ChatForm session={chat} />
      <EmoteBar />
    </div>
  );
}
