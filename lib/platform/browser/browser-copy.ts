import type { GameName } from '../game-names';

/** What the keys of one player's browser copies of one game begin with. The slot follows. */
export function browserCopyPrefix(ownerId: string | undefined, game: GameName): string {
  return `spielkiste.save.${ownerId}.${game}.`;
}
