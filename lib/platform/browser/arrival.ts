import { nanoid } from 'nanoid';
import type { Arrival, guestRoutes } from '../players/contract';
import { SECOND } from '../time';
import { clientFor } from './client';
import { type Reply, send } from './http';
import { storage } from './storage';
import { guestsOf, lastGuestId } from './stored-player';

const ARRIVAL_KEY = 'spielkiste.arrival';
const COOKIE_LOCK = 'spielkiste.cookie';
/** Longer than a request with all its attempts. A tab that was suspended may hold the lock for good. */
const LOCK_WAIT = 35 * SECOND;

const client = clientFor<typeof guestRoutes>(send);

/**
 * For a request whose answer sets the session cookie. The tabs take turns, or else a late answer
 * would put its cookie over a newer one. Browsers have no locks on plain HTTP.
 */
export async function withCookieLock<T>(request: () => Promise<Reply<T>>): Promise<Reply<T>> {
  const signal = AbortSignal.timeout(LOCK_WAIT);
  const reply = await navigator.locks
    ?.request(COOKIE_LOCK, { signal }, request)
    .catch(() => undefined);
  return reply ?? request();
}

/** Learns who this is, or makes a guest. `formerGuests` includes one who is inherited from. */
export function arrive(): Promise<Reply<Arrival>> {
  return withCookieLock(() => arriveWith(storage.getItem(ARRIVAL_KEY) ?? nanoid()));
}

/** Without the lock, tabs that open together become one guest by sharing one key. */
async function arriveWith(idempotencyKey: string): Promise<Reply<Arrival>> {
  storage.setItem(ARRIVAL_KEY, idempotencyKey);
  // Games wait for this answer. Without a network, only a server on this device can give one.
  const attempts = navigator.onLine ? undefined : 1;
  const body = { lastGuestId: lastGuestId(storage) };
  const reply = await client.post('/api/guest', { body, idempotencyKey, attempts });
  if (reply.ok || reply.code === 'invalid_idempotency_key') {
    // After any other failure it stays, since another tab may be getting its guest under it.
    storage.removeItem(ARRIVAL_KEY);
  }
  // A key left over from a visit that was cut short has lapsed. Every tab derives the same next one.
  const hasLapsed = !reply.ok && reply.code === 'idempotency_key_reused';
  if (reply.ok) {
    return {
      ok: true,
      data: { ...reply.data, formerGuests: guestsOf(storage, reply.data, body.lastGuestId) },
    };
  }
  return hasLapsed ? arriveWith(`${idempotencyKey}+`) : reply;
}
