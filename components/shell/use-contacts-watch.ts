import { useEffect } from 'react';

/** Keeps this player's contacts up to date, which loads the real-time library and holds a connection. */
export function useContactsWatch(playerId: string | undefined): void {
  useEffect(() => {
    const life = new AbortController();
    if (playerId) {
      import('@/lib/platform/browser/watch-contacts').then(
        ({ watchContacts }) => watchContacts(playerId, life.signal),
        () => undefined,
      );
    }
    return () => life.abort();
  }, [playerId]);
}
