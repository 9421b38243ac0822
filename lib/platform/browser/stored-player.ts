// Who was last here, for visits without a connection and for the browser's next guest.
import type { Player } from '../players/contract';
import { type KeyValueStorage, readJson } from './storage';
import type { Owner } from './store/keys';

export const PLAYER_KEY = 'spielkiste.player';

export function readStoredPlayer(storage: KeyValueStorage): Partial<Player & Owner> {
  return readJson(PLAYER_KEY, storage) ?? {};
}

/**
 * Notes who the server says that this is, and which guests were `merged` into them. A new guest
 * inherits from the one before, whose session has ended.
 */
export function storePlayer(
  storage: KeyValueStorage,
  player: Player,
  merged: readonly string[],
): Owner {
  const { id, isGuest, formerly = [] } = readStoredPlayer(storage);
  const inherited = id && isGuest && player.isGuest ? [id] : [];
  const known = id === player.id ? formerly : inherited;
  const owner = { ...player, formerly: [...new Set([...merged, ...known])] };
  storage.setItem(PLAYER_KEY, JSON.stringify(owner));
  return owner;
}

/** Keeps the player's records from the next guest, until the server names this player again. */
export function disinherit(storage: KeyValueStorage): void {
  storage.setItem(PLAYER_KEY, JSON.stringify({ ...readStoredPlayer(storage), isGuest: false }));
}
