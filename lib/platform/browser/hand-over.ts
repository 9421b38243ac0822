import { GAME_NAMES } from '../game-names';
import type { Player } from '../players/contract';
import { browserCopyPrefix } from './browser-copy';
import { copySchema } from './copy-schema';
import { formerGuestsOf } from './former-guests';
import { send } from './http';
import { keysAfter, readJson, storage } from './storage';

/** Sends what merged guests left unsent in this browser. What fails is tried on the next visit. */
export async function handOver(account: Player): Promise<void> {
  for (const { id: playerId, resets } of formerGuestsOf(account)) {
    for (const game of GAME_NAMES) {
      const prefix = browserCopyPrefix(playerId, game);
      for (const slot of keysAfter(prefix).filter((name) => !name.includes('.damaged-'))) {
        const copy = copySchema.safeParse(readJson(prefix + slot)).data;
        const isUnsent = copy && !copy.isUploaded && copy.resetCount === (resets[game] ?? 0);
        const path = `/api/saves/${game}/${encodeURIComponent(slot)}`;
        const body = { revision: copy?.revision, data: copy?.data };
        if (!isUnsent || (await send('PUT', path, { body, playerId, attempts: 1 })).ok) {
          storage.removeItem(prefix + slot);
        }
      }
    }

    const eventsKey = `spielkiste.events.${playerId}`;
    const events = readJson(eventsKey);
    const hasEvents = Array.isArray(events) && events.length > 0;
    if (!hasEvents || (await send('POST', '/api/events', { body: { events }, attempts: 1 })).ok) {
      storage.removeItem(eventsKey);
    }
  }
}
