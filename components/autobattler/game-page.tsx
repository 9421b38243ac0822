'use client';

import { LoadingScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/games/autobattler/client/api';
import { Game, NoGame } from './game';

export function GamePage({ id }: { id: string }) {
  const { data, failure, isLoading, reload } = useRead(
    client.query('/api/autobattler/games/{game_id}', { params: { game_id: id } }),
  );
  if (failure) {
    return <NoGame failure={failure} onRetry={reload} />;
  }
  return data && !isLoading ? <Game opened={data} /> : <LoadingScreen />;
}
