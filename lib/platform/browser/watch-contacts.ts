import { listenWhileVisible } from './channel';
import { friends } from './contacts';

/** Keeps the contacts up to date until `signal` aborts, and shows the player as online meanwhile. */
export function watchContacts(playerId: string, signal: AbortSignal): void {
  const listener = {
    onEvent: friends.refresh,
    onLive: (isLive: boolean) => isLive && friends.refresh(),
  };
  // Also for a page whose relay is down.
  const refresh = () => document.hidden || friends.refresh();
  document.addEventListener('visibilitychange', refresh, { signal });
  if (!signal.aborted) {
    refresh();
  }
  listenWhileVisible({ game: 'player', id: playerId, isSeated: true }, listener, signal);
}
