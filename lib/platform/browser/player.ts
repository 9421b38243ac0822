import { create } from 'zustand';
import type { GameName } from '../game-names';
import type { Arrival, Player } from '../players/contract';
import { arrive } from './arrival';
import { formerGuestsOf } from './former-guests';
import { type Failure, type Method, type Reply, type RequestOptions, send } from './http';
import { inheritCopies } from './inheritance';
import { readJson, storage } from './storage';

const PLAYER_KEY = 'spielkiste.player';

type PlayerReply = Reply<{ player: Player }>;

interface PlayerState extends Omit<Arrival, 'player'> {
  /** As confirmed by the server. */
  readonly player: Player | null;
  readonly failure: Failure | null;
}

/** Whose browser copies of one game to use. Copies made under another count are void. */
export interface Owner {
  readonly id: string;
  readonly resetCount: number;
  /** Guests who played in this browser and were merged into the owner. */
  readonly formerly: readonly { readonly id: string; readonly resetCount: number }[];
}

export const usePlayer = create<PlayerState>(() => ({
  player: null,
  failure: null,
  closedGames: [],
  hasFriends: false,
}));

let identifying: Promise<PlayerReply> | undefined;
/** Stays false in a browser that refuses the cookie, and so gets a new guest every time. */
let hasCookieWorked = false;

/** Asks once per page load who this is, which makes a new visitor a guest. */
export function identify(): Promise<PlayerReply> {
  identifying ??= arrive().then(async (reply) => {
    if (!reply.ok) {
      identifying = undefined;
      usePlayer.setState({ failure: reply });
      return reply;
    }
    const { player } = reply.data;
    inheritCopies(storedPlayer(), player);
    // Before any game reads the account's saves.
    if (formerGuestsOf(player).length > 0) {
      await import('./hand-over').then(
        ({ handOver }) => handOver(player),
        () => undefined,
      );
    }
    usePlayer.setState(reply.data);
    adopt(player);
    return reply;
  });
  return identifying;
}

/** Asks the server afresh, after something about the player has changed. */
export function identifyAgain(): Promise<PlayerReply> {
  identifying = undefined;
  return identify();
}

/** Without a connection, the owner is whoever was here last. */
export async function ownerOfCopies(game: GameName): Promise<Owner | undefined> {
  const reply = await identify();
  const { id, resets = {} } = reply.ok ? reply.data.player : storedPlayer();
  if (typeof id !== 'string') {
    return undefined;
  }
  const formerly = formerGuestsOf({ id, resets }).map((guest) => {
    return { id: guest.id, resetCount: guest.resets[game] ?? 0 };
  });
  return { id, resetCount: resets[game] ?? 0, formerly };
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
    const { id } = storedPlayer();
    if (key === PLAYER_KEY && player && id && id !== player.id) {
      location.reload();
    }
  };
  addEventListener('storage', listener, { signal });
}

export function adopt(player: Player): void {
  identifying = Promise.resolve({ ok: true, data: { player } });
  storage.setItem(PLAYER_KEY, JSON.stringify(player));
  usePlayer.setState({ player, failure: null });
}

/** Drops the player, and becomes a new guest. */
export function forget(): Promise<PlayerReply> {
  if (usePlayer.getState().player) {
    identifying = undefined;
    // The next guest inherits from this one.
    if (!storedPlayer().isGuest) {
      storage.removeItem(PLAYER_KEY);
    }
    usePlayer.setState({ player: null });
  }
  return identify();
}

/** Keeps the player's copies from the next guest, until the server names this player again. */
export function disinherit(): void {
  storage.setItem(PLAYER_KEY, JSON.stringify({ ...storedPlayer(), isGuest: false }));
}

function storedPlayer(): Partial<Player> {
  return readJson(PLAYER_KEY) ?? {};
}
