import { db } from '@/db/client';
import { range } from '@/lib/engine/math';
import type { Caller } from '../api/caller';
import { refusals } from '../api/refusal';
import { describeError } from '../log';
import { ABLY_ORIGIN, callAbly } from '../realtime/rest';
import { eventChannel } from '../realtime/token';
import { friendsOf } from './friends-of';

/** Ably's limit for one request. */
const CHANNELS_PER_BATCH = 100;

interface BatchResult {
  readonly results: readonly { readonly presence?: readonly { readonly clientId: string }[] }[];
}

/** A visible page of a player with friends is present on that player's own channel. */
export async function listOnlineFriends(caller: Caller) {
  const [{ rows }] = await caller.read(db().execute<{ to_id: string }>(friendsOf(caller.playerId)));
  const channels = rows.map(({ to_id }) => eventChannel('player', to_id));
  const batches = range(Math.ceil(channels.length / CHANNELS_PER_BATCH)).map((index) =>
    channels.slice(index * CHANNELS_PER_BATCH, (index + 1) * CHANNELS_PER_BATCH),
  );
  try {
    return [...new Set((await Promise.all(batches.map(findPresent))).flat())];
  } catch (error) {
    caller.request.log('warn', 'relay_down', describeError(error));
    return refusals.service_down;
  }
}

async function findPresent(channels: readonly string[]): Promise<string[]> {
  const query = new URLSearchParams({ channels: channels.join() });
  const response = await callAbly(ABLY_ORIGIN, `/presence?${query}`);
  if (!response.ok) {
    throw new Error(`Ably answered ${response.status}.`);
  }
  const { results }: BatchResult = await response.json();
  return results.flatMap(({ presence = [] }) => presence.map(({ clientId }) => clientId));
}
