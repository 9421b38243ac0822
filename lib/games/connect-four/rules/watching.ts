import type { Tag } from './board';
import { type Match, type MatchRefusal, tagOf } from './match';

/** Either player can turn watching off. Only the one who did can turn it on again. */
export function allowWatching(match: Match, tag: Tag, isAllowed: boolean): Match | MatchRefusal {
  const { watchingOffBy, roundId } = match;
  if (roundId) {
    return 'in_round';
  }
  if (isAllowed === (watchingOffBy === null)) {
    return match;
  }
  if (isAllowed && watchingOffBy !== tag) {
    return 'not_your_choice';
  }
  return { ...match, watchingOffBy: isAllowed ? null : tag };
}

/** A finished public game is in the archive, so anyone may see that. */
export function maySee(match: Match, playerId: string): boolean {
  const { watchingOffBy, terms, state } = match;
  const isOpen = watchingOffBy === null || (terms.isPublic && state === 'Ended');
  return isOpen || tagOf(match, playerId) !== null;
}
