import { GAME_NAMES } from '../game-names';
import type { Player } from '../players/contract';
import { browserCopyPrefix } from './browser-copy';
import { keysAfter, readJson, storage } from './storage';

/** Results of attempts that were dealt to the old guest. The server takes them from nobody else. */
const NOT_PASSED_ON = 'spielkiste.match3.runs.';

/** Gives a new guest what the one before, whose session has ended, left unsent in this browser. */
export function inheritCopies(old: Partial<Player>, heir: Player): void {
  if (!old.id || old.id === heir.id || !old.isGuest || !heir.isGuest) {
    return;
  }
  const { id } = old;
  const keys = keysAfter('').filter((key) => key.includes(id) && !key.startsWith(NOT_PASSED_ON));
  for (const key of keys) {
    const game = GAME_NAMES.find((name) => key.startsWith(browserCopyPrefix(id, name)));
    const isSave = game && !key.includes('.damaged-');
    const text = isSave
      ? asFirstUpload(readJson(key), old.resets?.[game] ?? 0)
      : storage.getItem(key);
    const heirsKey = key.replace(id, heir.id);
    if (text && storage.getItem(heirsKey) === null) {
      // Removed first, so that it fits into a storage that is full.
      storage.removeItem(key);
      storage.setItem(heirsKey, text);
    }
  }
}

/** Null for a copy that was uploaded, or that an admin's reset has voided. */
function asFirstUpload(stored: unknown, resetCount: number): string | null {
  // Not checked with its schema, which every page would then have to load. Its game checks it.
  const copy: { isUploaded?: unknown; resetCount?: unknown } = stored ?? {};
  const isUnsent = copy.isUploaded === false && copy.resetCount === resetCount;
  return isUnsent ? JSON.stringify({ ...copy, revision: 0, resetCount: 0 }) : null;
}
