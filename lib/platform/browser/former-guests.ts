import type { Player } from '../players/contract';
import { readJson, storage } from './storage';

type Identity = Pick<Player, 'id' | 'resets'>;

/** Older ones have long handed over all they had. */
const MAX_REMEMBERED = 5;

/** Notes that this browser's copies under the guest's id now belong to the account. */
export function rememberMerge(guest: Identity, account: Identity): void {
  const guests = [{ id: guest.id, resets: guest.resets }, ...formerGuestsOf(account)];
  storage.setItem(keyOf(account), JSON.stringify(guests.slice(0, MAX_REMEMBERED)));
}

export function formerGuestsOf(account: Identity): Identity[] {
  const stored = readJson(keyOf(account));
  return Array.isArray(stored) ? stored.filter((guest) => guest?.id && guest.resets) : [];
}

/** Each reset starts a new list, so that no guest's copy brings back what was reset. */
function keyOf({ id, resets }: Identity): string {
  const resetCount = Object.values(resets).reduce((sum, count) => sum + count, 0);
  return `spielkiste.formerly.v1.${id}.${resetCount}`;
}
