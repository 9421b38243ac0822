'use client';

import { LoadingScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { gameQuery } from '@/lib/games/autobattler/client/orders';
import { Game, NoGame } from './game';

export function GamePage({ id }: { id: string }) {
  const { data, failure, isLoading, reload } = useRead(gameQuery(id));
  if (failure) {
    return <NoGame failure={failure} onRetry={reload} />;
  }
  return data && !isLoading ? <Game opened={data} /> : <LoadingScreen />;
}
