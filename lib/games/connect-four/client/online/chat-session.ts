import { ChatSession } from '@/lib/platform/browser/chat-session';
import type { ChatMessage } from '../../contract';
import { client } from './api';

export type GameChat = ChatSession<ChatMessage>;

export function openChat(id: string): GameChat {
  return new ChatSession({
    read: () => client.get('/api/connect-four/games/{id}/chat', { params: { id } }),
    send: (text) =>
      client.post('/api/connect-four/games/{id}/chat', { params: { id }, body: { text } }),
    mute: (messageId, muted) =>
      client.post('/api/connect-four/games/{id}/chat/{messageId}/mute', {
        params: { id, messageId },
        body: { muted },
      }),
    report: (messageId) =>
      client.post('/api/connect-four/games/{id}/chat/{messageId}/report', {
        params: { id, messageId },
        body: {},
      }),
  });
}
