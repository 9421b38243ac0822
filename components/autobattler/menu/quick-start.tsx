'use client';

import { usePathname } from 'next/navigation';
import { lazy, Suspense, useEffect, useState } from 'react';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/autobattler/addresses';
import { startSoloGame } from '@/lib/games/autobattler/client/lesson';
import type { State } from '@/lib/games/autobattler/contract';
import type { Reply } from '@/lib/platform/browser/http';
import { Game, NoGame } from '../game';

// Lazy, so that a first game does not wait for TanStack Query.
const GamePage = lazy(async () => ({ default: (await import('../game-page')).GamePage }));

export function QuickStart() {
  const path = usePathname();
  // Back and Forward bring this page again, by then under its game's address.
  const [earlierId] = useState(() => (path === addresses.quickStart ? '' : path.split('/').at(-1)));
  return earlierId ? (
    <Suspense fallback={<LoadingScreen />}>
      <GamePage id={earlierId} />
    </Suspense>
  ) : (
    <NewGame />
  );
}

/**
 * Starts an easy game and takes on its address, so that neither Back nor a reload starts another.
 * Going to the game's own page would cost three more requests, one after the other.
 */
function NewGame() {
  const [reply, setReply] = useState<Reply<State> | null>(null);

  useEffect(() => {
    let isWanted = true;
    if (!reply) {
      startSoloGame('easy').then((created) => {
        if (isWanted && created.ok) {
          history.replaceState(null, '', addresses.game(created.data.game_id));
        }
        setReply(created);
      });
    }
    return () => {
      isWanted = false;
    };
  }, [reply]);

  if (!reply) {
    return <LoadingScreen />;
  }
  return reply.ok ? (
    <Game opened={reply.data} />
  ) : (
    <NoGame failure={reply} onRetry={() => setReply(null)} />
  );
}
