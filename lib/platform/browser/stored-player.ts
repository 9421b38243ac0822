// Who was last here, for visits without a connection and for the browser's next guest.
import type { Arrival, Player } from '../players/contract';
import { type KeyValueStorage, readJson } from './storage';
import { NOBODY, type Owner } from './store/keys';

export const PLAYER_KEY = 'spielkiste.player';

export function readStoredPlayer(storage: KeyValueStorage): Partial<Player & Owner> {
  return readJson(PLAYER_KEY, storage) ?? {};
}

export function lastGuestId(storage: KeyValueStorage): string | undefined {
  const { id, isGuest } = readStoredPlayer(storage);
  return isGuest && typeof id === 'string' ? id.slice(0, 64) : undefined;
}

/** The guests whose records pass to the player who has arrived. `asked` is the `lastGuestId` sent. */
export function guestsOf(storage: KeyValueStorage, arrival: Arrival, asked: string | undefined) {
  const { player, formerGuests, mayInherit } = arrival;
  // Another tab may have become a guest meanwhile, whose cookie this answer has replaced.
  const latest = lastGuestId(storage);
  const rival = player.isGuest && latest !== asked && latest !== player.id ? latest : undefined;
  return [...formerGuests, mayInherit ? asked : undefined, rival].filter((id) => id !== undefined);
}

/** Notes who the server says that this is, and whose records they take over. */
export function storePlayer(
  storage: KeyValueStorage,
  player: Player,
  guests: readonly string[],
): Owner {
  const { id, formerly = [] } = readStoredPlayer(storage);
  // A later guest might count again what the first one has sent already. An account cannot.
  const nobody = id === undefined || !player.isGuest ? [NOBODY.id] : [];
  const known = id === player.id ? formerly : nobody;
  const owner = { ...player, formerly: [...new Set([...guests, ...known])] };
  storage.setItem(PLAYER_KEY, JSON.stringify(owner));
  return owner;
}

/** Keeps the player's records from the next guest, until the server names this player again. */
export function disinherit(storage: KeyValueStorage): void {
  storage.setItem(PLAYER_KEY, JSON.stringify({ ...readStoredPlayer(storage), isGuest: false }));
}
