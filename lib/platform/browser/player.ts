import { nanoid } from 'nanoid';
import { create } from 'zustand';
import type { Player } from '../players/contract';
import { type Failure, type Method, type Reply, type RequestOptions, send } from './http';
import { readJson, storage } from './storage';

const PLAYER_KEY = 'spielkiste.player';
const ARRIVAL_KEY = 'spielkiste.arrival';

type PlayerReply = Reply<{ player: Player }>;

interface PlayerState {
  /** As confirmed by the server. */
  readonly player: Player | null;
  readonly failure: Failure | null;
}

export const usePlayer = create<PlayerState>(() => ({ player: null, failure: null }));

let identifying: Promise<PlayerReply> | undefined;
/** Stays false in a browser that refuses the cookie, and so gets a new guest every time. */
let hasCookieWorked = false;

/** Asks once per page load who this is, which makes a new visitor a guest. */
export function identify(): Promise<PlayerReply> {
  identifying ??= arrive().then((reply) => {
    if (reply.ok) {
      return adopt(reply);
    }
    identifying = undefined;
    usePlayer.setState({ failure: reply });
    return reply;
  });
  return identifying;
}

/** Whose browser copies to use. Without a connection, that is whoever was here last. */
export async function ownerOfCopies(): Promise<Pick<Player, 'id' | 'resetCount'> | undefined> {
  const reply = await identify();
  if (reply.ok) {
    return reply.data.player;
  }
  const { id, resetCount } = (readJson(PLAYER_KEY) ?? {}) as Partial<Player>;
  return typeof id === 'string' && typeof resetCount === 'number' ? { id, resetCount } : undefined;
}

/** Calls a route that needs a player, becoming a guest first if need be. */
export async function request<T>(
  method: Method,
  path: string,
  options?: RequestOptions,
): Promise<Reply<T>> {
  // Without an await where possible: a page that is closing does not come back from one.
  const identity = usePlayer.getState().player ? undefined : await identify();
  if (identity?.ok === false) {
    return identity;
  }
  const playerId = options?.playerId ?? usePlayer.getState().player?.id;
  const reply = await send<T>(method, path, { ...options, playerId });
  hasCookieWorked ||= reply.ok;
  if (!reply.ok && reply.code === 'not_signed_in' && playerId === usePlayer.getState().player?.id) {
    // The session has ended, and with it this page's right to show that player's games.
    await forget();
    if (hasCookieWorked) {
      location.reload();
    }
  }
  return reply;
}

export async function signUp(name: string, password: string): Promise<PlayerReply> {
  return adopt(await request('POST', '/api/account/sign-up', { body: { name, password } }));
}

export async function signIn(name: string, password: string): Promise<PlayerReply> {
  // A guest cookie that arrived later would replace the account's.
  await identify();
  return adopt(await send('POST', '/api/account/sign-in', { body: { name, password } }));
}

export async function signOut(): Promise<Reply<unknown>> {
  const reply = await send('POST', '/api/account/sign-out', { body: {} });
  return reply.ok || reply.code === 'not_signed_in' ? forget() : reply;
}

/** Another tab may sign in or out, and this one must not go on writing as the player it knew. */
export function reloadWhenPlayerChanges(): () => void {
  const listener = ({ key }: StorageEvent) => {
    const { player } = usePlayer.getState();
    const stored = readJson(PLAYER_KEY) as Partial<Player> | undefined;
    if (key === PLAYER_KEY && player && stored?.id && stored.id !== player.id) {
      location.reload();
    }
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** Tabs that open together share one key, and so become one guest. */
async function arrive(): Promise<PlayerReply> {
  const idempotencyKey = storage.getItem(ARRIVAL_KEY) ?? nanoid();
  storage.setItem(ARRIVAL_KEY, idempotencyKey);
  const reply: PlayerReply = await send('POST', '/api/guest', { body: {}, idempotencyKey });
  storage.removeItem(ARRIVAL_KEY);
  // A key left over from a visit that was cut short has lapsed by now.
  return !reply.ok && reply.status === 409 ? send('POST', '/api/guest', { body: {} }) : reply;
}

function adopt(reply: PlayerReply): PlayerReply {
  if (reply.ok) {
    identifying = Promise.resolve(reply);
    storage.setItem(PLAYER_KEY, JSON.stringify(reply.data.player));
    usePlayer.setState({ player: reply.data.player, failure: null });
  }
  return reply;
}

function forget(): Promise<PlayerReply> {
  if (usePlayer.getState().player) {
    identifying = undefined;
    storage.removeItem(PLAYER_KEY);
    usePlayer.setState({ player: null });
  }
  return identify();
}
