import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { pause } from '@/lib/platform/browser/http';
import { INSTALL_AFTER } from '@/lib/platform/browser/offline';
import { usePlayer } from '@/lib/platform/browser/player';

let isWaiting = false;

/** Fetches the offline games' saves on each visit to the hub, and on the page that installs the site. */
export function useOfflineSaves(): void {
  const playerId = usePlayer(({ player }) => player?.id);
  const isHub = usePathname() === '/';
  useEffect(() => {
    const { serviceWorker } = navigator;
    if (playerId && serviceWorker && (isHub || !serviceWorker.controller) && !isWaiting) {
      isWaiting = true;
      // Not called off when the player goes on to a game. The code is large, and by then it comes
      // from the worker's cache.
      Promise.all([serviceWorker.ready, pause(INSTALL_AFTER)])
        .then(() => import('@/lib/catalogue/offline-saves'))
        .then(
          ({ fetchOfflineSaves }) => fetchOfflineSaves(),
          () => undefined,
        )
        .finally(() => {
          isWaiting = false;
        });
    }
  }, [playerId, isHub]);
}
