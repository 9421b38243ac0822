import { listen } from './channel';
import { friends } from './contacts';

/** Keeps the contacts up to date until `signal` aborts. A hidden page gives up its connection. */
export function watchContacts(playerId: string, signal: AbortSignal): void {
  let watching: AbortController | undefined;

  function follow(): void {
    watching?.abort();
    if (document.hidden || signal.aborted) {
      return;
    }
    watching = new AbortController();
    friends.refresh();
    const listener = {
      onEvent: friends.refresh,
      onLive: (isLive: boolean) => isLive && friends.refresh(),
    };
    listen({ game: 'player', id: playerId, isSeated: true }, listener, watching.signal);
  }

  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  follow();
}
