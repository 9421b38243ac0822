import * as z from 'zod/mini';
import type { GameName } from '../game-names';

/** A save as the browser stores it. */
export const copySchema = z.object({
  /** The server's revision that this copy grew from. */
  revision: z.int(),
  isUploaded: z.boolean(),
  resetCount: z.int(),
  data: z.unknown(),
});

/** What the keys of one player's browser copies of one game begin with. The slot follows. */
export function browserCopyPrefix(ownerId: string | undefined, game: GameName): string {
  return `spielkiste.save.${ownerId}.${game}.`;
}
