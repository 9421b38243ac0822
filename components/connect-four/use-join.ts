import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { usePlayerName } from '@/components/shell/use-player-name';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/connect-four/addresses';
import { api } from '@/lib/games/connect-four/client/online/api';

/** Joining by code, for the code form and the invite page alike. */
export function useJoin() {
  const router = useRouter();
  const { name, setName, rememberName } = usePlayerName();
  const { attempt, ...request } = useAttempt();
  const [ownLobbyId, setOwnLobbyId] = useState<string | null>(null);

  async function join(code: string): Promise<void> {
    const game = await attempt(() => api.join(name, code));
    if (game?.gameCode) {
      setOwnLobbyId(game.id);
    } else if (game) {
      rememberName();
      router.replace(addresses.game(game.id));
    }
  }

  return { name, setName, join, ownLobbyId, ...request };
}
