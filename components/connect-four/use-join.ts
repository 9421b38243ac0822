import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { addresses } from '@/lib/games/connect-four/addresses';
import { api } from '@/lib/games/connect-four/client/online/api';

/** Joining by code, for the code form and the invite page alike. */
export function useJoin() {
  const router = useRouter();
  const [ownLobbyId, setOwnLobbyId] = useState<string | null>(null);

  async function join(code: string) {
    const reply = await api.join(code);
    if (reply.ok && reply.data.gameCode) {
      setOwnLobbyId(reply.data.id);
    } else if (reply.ok) {
      router.replace(addresses.game(reply.data.id));
    }
    return reply;
  }

  return { join, ownLobbyId };
}
