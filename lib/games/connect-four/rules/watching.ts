import type { Tag } from './board';
import { eventRefusal, type Match, type MatchRefusal, tagOf } from './match';

/** Either player can turn watching off. Only the one who did can turn it on again. */
export function allowWatching(match: Match, tag: Tag, isAllowed: boolean): Match | MatchRefusal {
  const { watchingOffBy } = match;
  const refusal = eventRefusal(match);
  if (refusal) {
    return refusal;
  }
  if (isAllowed === (watchingOffBy === null)) {
    return match;
  }
  if (isAllowed && watchingOffBy !== tag) {
    return 'not_your_choice';
  }
  return { ...match, watchingOffBy: isAllowed ? null : tag };
}

/** A finished public game is in the archive, so anyone may see that. Blocks close only private games. */
export function isOpenToWatcher(
  { watchingOffBy, terms, state }: Match,
  isBlocked: boolean,
): boolean {
  return terms.isPublic
    ? watchingOffBy === null || state === 'Ended'
    : watchingOffBy === null && !isBlocked;
}

/** `isBlocked`: a block stands between this player and one of the game's. */
export function maySee(match: Match, playerId: string, isBlocked: boolean): boolean {
  return isOpenToWatcher(match, isBlocked) || tagOf(match, playerId) !== null;
}
