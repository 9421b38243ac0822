// What a new or loaded game may overwrite without asking.
import { isUnfinished, type SavedGame } from '../../save-format';
import { kindOf, type StoredGame } from './save-store';

function attemptOf({ runId, state: { level, variant, difficulty, entryKit } }: SavedGame): string {
  return [runId, level, variant, difficulty, entryKit.score, entryKit.health].join();
}

function momentOf(save: SavedGame): string {
  const { steps, player } = save.state;
  return [attemptOf(save), steps, player.score, player.health].join();
}

/**
 * Whether `current` would be lost to a new game, or to loading `next`. Going back within one level
 * of one game is what saves are for, and does not count.
 */
export function wouldBeLost(
  current: SavedGame,
  saves: readonly StoredGame[],
  next?: SavedGame,
): boolean {
  // The other slots will be overwritten in their turn.
  const isKept = saves.some(
    (save) => kindOf(save.slot) === 'named' && momentOf(save) === momentOf(current),
  );
  return isUnfinished(current) && !isKept && !(next && attemptOf(next) === attemptOf(current));
}

/** Only a level that was reached by play replaces its "Start of level", and no import a player's own. */
export function mayReplaceStart(
  old: SavedGame | undefined,
  next: SavedGame,
  isReached: boolean,
): boolean {
  return !old || (isReached && (!next.isImported || old.isImported === true));
}

/** The furthest level of these saves, from 0. */
export function furthestLevel(saves: readonly SavedGame[]): number {
  return Math.max(0, ...saves.map(({ state }) => state.level));
}

export function furthestOwnLevel(saves: readonly SavedGame[]): number {
  return furthestLevel(saves.filter(({ isImported }) => !isImported));
}
