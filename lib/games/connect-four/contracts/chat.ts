import * as z from 'zod';
import { emptyObject, millisField, refusing } from '@/lib/platform/api/fields';
import { REPORT_LIMIT } from '@/lib/platform/api/rate-limit';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { cleanNote } from '@/lib/platform/typed-text';
import { MAX_MESSAGE_LENGTH } from '../chat-limits';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { gameParams, tagField } from './fields';
import { matchRefusals } from './games';

export const chatRefusals = defineRefusals(
  { invalid_message: 400, own_message: 400 },
  { de: de.refusals, en: en.refusals },
);

const messageField = z
  .string()
  .overwrite(cleanNote)
  .refine(
    (text) => text !== '' && [...text].length <= MAX_MESSAGE_LENGTH,
    refusing(chatRefusals.invalid_message.with({ max: MAX_MESSAGE_LENGTH })),
  )
  .describe(`Plain text of 1–${MAX_MESSAGE_LENGTH} characters, made into one line`);

const messageSchema = z.object({
  id: z.int(),
  name: z.string(),
  playerTag: tagField.nullable().describe('Null for a watcher'),
  isMine: z.boolean(),
  text: z.string(),
  sentAt: millisField,
});

const chatSchema = z.object({
  messages: z.array(messageSchema).describe('The latest hundred, oldest first'),
  muted: z
    .array(z.object({ name: z.string(), messageId: z.int() }))
    .describe('Those whose messages are left out, each with one to unmute them by'),
});

const messageParams = gameParams.extend({ messageId: z.coerce.number().int().min(1) });

export type Chat = z.infer<typeof chatSchema>;
export type ChatMessage = z.infer<typeof messageSchema>;
export type MessageAddress = z.infer<typeof messageParams>;

/** The data of `ChatPosted`. The channel is everybody's, so the text is fetched and not told. */
export interface ChatEvent {
  readonly playerTag: ChatMessage['playerTag'];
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
    refusals: [refusals.storage_full, chatRefusals.invalid_message, matchRefusals.not_running],
    rateLimit: { name: 'connect-four-chat', max: 8, windowSeconds: 30 },
  },
  muteAuthor: {
    method: 'post',
    path: '/api/connect-four/games/{id}/chat/{messageId}/mute',
    summary: "Hide or show again what a message's author writes, in every game",
    params: messageParams,
    body: z.object({ muted: z.boolean() }),
    answer: emptyObject,
    refusals: [chatRefusals.own_message],
  },
  reportMessage: {
    method: 'post',
    path: '/api/connect-four/games/{id}/chat/{messageId}/report',
    summary: 'Report a message to the admins',
    params: messageParams,
    body: emptyObject,
    answer: emptyObject,
    refusals: [refusals.storage_full, chatRefusals.own_message],
    rateLimit: REPORT_LIMIT,
  },
} as const satisfies RouteTable;
