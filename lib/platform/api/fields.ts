import * as z from 'zod';
import { GAME_NAMES, ROOM_KINDS } from '../game-names';
import {
  cleanCode,
  cleanName,
  cleanNote,
  isValidCode,
  isValidName,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
} from '../typed-text';
import { type Refusal, refusals } from './refusal';

// Zod would otherwise try `new Function`, which the edge runtime forbids.
z.config({ jitless: true });

/** Options for `refine` that make a failed check answer with its own refusal. */
export function refusing(refusal: Refusal) {
  return { params: { refusal } };
}

export const emptyObject = z.object({});

export const gameNameField = z.enum(GAME_NAMES);

export const roomKindField = z.enum(ROOM_KINDS);

export const millisField = z.int().describe('Milliseconds since 1970');

export const nameField = z
  .string()
  .overwrite(cleanName)
  .refine(isValidName, refusing(refusals.invalid_name.with({ max: MAX_NAME_LENGTH })))
  .describe(`1–${MAX_NAME_LENGTH} characters; spaces around it are dropped`);

export const noteField = z.string().overwrite(cleanNote).max(MAX_NOTE_LENGTH);

/** In the lower case in which ids are compared. */
export const idField = z.uuid().toLowerCase();

export const codeField = z
  .string()
  .overwrite(cleanCode)
  .refine(isValidCode, refusing(refusals.invalid_code))
  .describe('Six digits; spaces and dashes are ignored');
