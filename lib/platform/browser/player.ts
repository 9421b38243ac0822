import { create } from 'zustand';
import type { Arrival, Player } from '../players/contract';
import { arrive } from './arrival';
import { type Failure, type Method, type Reply, type RequestOptions, send } from './http';
import { storage } from './storage';
import type { Owner } from './store/keys';
import { PLAYER_KEY, readStoredPlayer, storePlayer } from './stored-player';

type PlayerReply = Reply<{ player: Player }>;

interface PlayerState extends Omit<Arrival, 'player' | 'formerGuests' | 'mayInherit'> {
  /** As confirmed by the server. */
  readonly player: Player | null;
  readonly failure: Failure | null;
}

export const usePlayer = create<PlayerState>(() => ({
  player: null,
  failure: null,
  closedGames: [],
  hasFriends: false,
  partyId: null,
}));

let owner: Owner | undefined;
let identifying: Promise<PlayerReply> | undefined;
/** Stays false in a browser that refuses the cookie, and so gets a new guest every time. */
let hasCookieWorked = false;

/** Asks once per page load who this is, which makes a new visitor a guest. */
export function identify(): Promise<PlayerReply> {
  identifying ??= arrive().then((reply) => {
    if (!reply.ok) {
      identifying = undefined;
      usePlayer.setState({ failure: reply });
      return reply;
    }
    const { player, formerGuests, closedGames, hasFriends, partyId } = reply.data;
    usePlayer.setState({ closedGames, hasFriends, partyId });
    adopt(player, formerGuests);
    return reply;
  });
  return identifying;
}

/** Asks the server afresh, after something about the player has changed. */
export function identifyAgain(): Promise<PlayerReply> {
  identifying = undefined;
  return identify();
}

/** Whose records to use. Until the server has said, those of whoever was here last. */
export function knownOwner(): Owner | undefined {
  const { id, resets = {}, formerly = [] } = readStoredPlayer(storage);
  return owner ?? (typeof id === 'string' ? { id, resets, formerly } : undefined);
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
  if (!reply.ok && playerId === usePlayer.getState().player?.id) {
    await heed(reply);
  }
  return reply;
}

/** Some refusals concern the whole page, whichever request met them. */
async function heed({ code }: Failure): Promise<void> {
  if (code === 'not_signed_in') {
    // The session has ended, and with it this page's right to show that player's games.
    await forget();
    if (hasCookieWorked) {
      location.reload();
    }
  } else if (code === 'progress_reset') {
    location.reload();
  } else if (code === 'banned' || code === 'game_closed') {
    identifyAgain();
  }
}

/** Another tab may sign in or out, and this one must not go on writing as the player it knew. */
export function reloadWhenPlayerChanges(signal: AbortSignal): void {
  const listener = ({ key }: StorageEvent) => {
    const { player } = usePlayer.getState();
    const { id } = readStoredPlayer(storage);
    if (key === PLAYER_KEY && player && id && id !== player.id) {
      location.reload();
    }
  };
  addEventListener('storage', listener, { signal });
}

export function adopt(player: Player, formerGuests: readonly string[] = []): void {
  identifying = Promise.resolve({ ok: true, data: { player } });
  owner = storePlayer(storage, player, formerGuests);
  usePlayer.setState({ player, failure: null });
}

/** Drops the player, and becomes a new guest. */
export function forget(): Promise<PlayerReply> {
  if (usePlayer.getState().player) {
    identifying = undefined;
    // The next guest inherits from this one.
    if (!readStoredPlayer(storage).isGuest) {
      storage.removeItem(PLAYER_KEY);
    }
    owner = undefined;
    usePlayer.setState({ player: null });
  }
  return identify();
}
