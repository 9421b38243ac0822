import { useEffect } from 'react';
import { friends } from '@/lib/platform/browser/contacts';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { usePlayer } from '@/lib/platform/browser/player';

/**
 * A player without friends holds no connection on which a first request could arrive. So the hub
 * and the profile look for one whenever the player comes back to them.
 */
export function useFirstRequest(path: string): void {
  useEffect(() => {
    const life = new AbortController();
    function look(): void {
      // Before the player is known, the answer that names them is still to come, and tells.
      const { player, hasFriends } = usePlayer.getState();
      if (player && !player.ban && !hasFriends) {
        friends.refresh();
      }
    }
    if (path === '/' || path === '/profile') {
      look();
      onPageBack(look, life.signal);
    }
    return () => life.abort();
  }, [path]);
}
