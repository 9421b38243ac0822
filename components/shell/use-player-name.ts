import { useState } from 'react';
import { usePlayer } from '@/lib/platform/browser/player';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { cleanName } from '@/lib/platform/typed-text';

/** A name field that starts with the name this player last used, or else their own. */
export function usePlayerName() {
  const player = usePlayer((state) => state.player);
  const lastName = usePreferences((preferences) => preferences.lastName);
  const [typed, setName] = useState<string | null>(null);

  const lastUsed = player?.isGuest && lastName?.playerId === player.id ? lastName.name : undefined;
  const name = typed ?? lastUsed ?? player?.name ?? '';

  function rememberName(): void {
    if (player) {
      usePreferences.setState({ lastName: { playerId: player.id, name: cleanName(name) } });
    }
  }

  return { name, setName, rememberName };
}
