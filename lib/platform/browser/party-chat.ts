import type { PartyMessage } from '../parties/contract';
import { client } from './api';
import { ChatSession } from './chat-session';

export function openPartyChat(id: string): ChatSession<PartyMessage> {
  return new ChatSession({
    read: () => client.get('/api/parties/{id}/chat', { params: { id } }),
    send: (text) => client.post('/api/parties/{id}/chat', { params: { id }, body: { text } }),
    mute: (messageId, muted) =>
      client.post('/api/parties/{id}/chat/{messageId}/mute', {
        params: { id, messageId },
        body: { muted },
      }),
    report: (messageId) =>
      client.post('/api/parties/{id}/chat/{messageId}/report', {
        params: { id, messageId },
        body: {},
      }),
  });
}
