'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/autobattler/addresses';
import { api } from '@/lib/games/autobattler/client/api';
import type { Failure } from '@/lib/platform/browser/http';
import { NoGame } from '../game-page';

/** Starts an easy game and takes its place in the history, so that Back does not start another. */
export function QuickStart() {
  const router = useRouter();
  const [failure, setFailure] = useState<Failure | null>(null);

  useEffect(() => {
    let isWanted = true;
    if (!failure) {
      api.create('easy').then((reply) => {
        if (!reply.ok) {
          setFailure(reply);
        } else if (isWanted) {
          router.replace(addresses.game(reply.data.game_id));
        }
      });
    }
    return () => {
      isWanted = false;
    };
  }, [router, failure]);

  return failure ? (
    <NoGame failure={failure} onRetry={() => setFailure(null)} />
  ) : (
    <LoadingScreen />
  );
}
