import * as z from 'zod';
import { millisField, refusing } from '../api/fields';
import type { RateLimit } from '../api/rate-limit';
import { refusals } from '../api/refusal';
import { cleanNote } from '../typed-text';
import { MAX_MESSAGE_LENGTH } from './limits';

export const CHAT_LIMIT: RateLimit = { name: 'chat', max: 8, windowSeconds: 30 };

export const messageField = z
  .string()
  .overwrite(cleanNote)
  .refine(
    (text) => text !== '' && [...text].length <= MAX_MESSAGE_LENGTH,
    refusing(refusals.invalid_message.with({ max: MAX_MESSAGE_LENGTH })),
  )
  .describe(`Plain text of 1–${MAX_MESSAGE_LENGTH} characters, made into one line`);

export const messageIdField = z.coerce.number().int().min(1);

export const messageSchema = z.object({
  id: z.int(),
  name: z.string(),
  isMine: z.boolean(),
  text: z.string(),
  sentAt: millisField,
});

export function chatSchemaOf<Message extends z.ZodType>(message: Message) {
  return z.object({
    messages: z.array(message).describe('The latest hundred, oldest first'),
    muted: z
      .array(z.object({ name: z.string(), messageId: z.int() }))
      .describe('Those whose messages are left out, each with one to unmute them by'),
  });
}

export type ChatMessage = z.infer<typeof messageSchema>;

export interface Chat<Message = ChatMessage> {
  readonly messages: Message[];
  readonly muted: { name: string; messageId: number }[];
}
