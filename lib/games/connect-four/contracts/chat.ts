import * as z from 'zod';
import { emptyObject } from '@/lib/platform/api/fields';
import { REPORT_LIMIT } from '@/lib/platform/api/rate-limit';
import { refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import {
  CHAT_LIMIT,
  chatSchemaOf,
  messageField,
  messageIdField,
  messageSchema,
} from '@/lib/platform/chat/contract';
import { gameParams, tagField } from './fields';
import { matchRefusals } from './games';

const chatSchema = chatSchemaOf(
  messageSchema.extend({ playerTag: tagField.nullable().describe('Null for a watcher') }),
);

const messageParams = gameParams.extend({ messageId: messageIdField });

export type Chat = z.infer<typeof chatSchema>;
export type ChatMessage = Chat['messages'][number];
export type MessageAddress = z.infer<typeof messageParams>;

/** The data of `ChatPosted`. The channel is everybody's, so the text is fetched and not told. */
export interface ChatEvent {
  /** Missing while the game is closed to somebody who may be listening. */
  readonly playerTag?: ChatMessage['playerTag'];
}

export const chatRoutes = {
  readChat: {
    method: 'get',
    path: '/api/connect-four/games/{id}/chat',
    summary: "Read a game's chat",
    description:
      'The players see what watchers have written only once the game is over. In a private game, watchers never see what the players write.',
    params: gameParams,
    answer: chatSchema,
  },
  postMessage: {
    method: 'post',
    path: '/api/connect-four/games/{id}/chat',
    summary: 'Write in the chat of a game that has started',
    params: gameParams,
    body: z.object({ text: messageField }),
    answer: emptyObject,
    refusals: [refusals.storage_full, refusals.invalid_message, matchRefusals.not_running],
    rateLimit: CHAT_LIMIT,
  },
  muteAuthor: {
    method: 'post',
    path: '/api/connect-four/games/{id}/chat/{messageId}/mute',
    summary: "Hide or show again what a message's author writes, in every chat",
    params: messageParams,
    body: z.object({ muted: z.boolean() }),
    answer: emptyObject,
    refusals: [refusals.own_message],
  },
  reportMessage: {
    method: 'post',
    path: '/api/connect-four/games/{id}/chat/{messageId}/report',
    summary: 'Report a message to the admins',
    params: messageParams,
    body: emptyObject,
    answer: emptyObject,
    refusals: [refusals.storage_full, refusals.own_message],
    rateLimit: REPORT_LIMIT,
  },
} as const satisfies RouteTable;
