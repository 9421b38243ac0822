import { QueryClient, type QueryObserverOptions } from '@tanstack/react-query';
import type { Query } from './client';
import type { Failure } from './http';
import { usePlayer } from './player';

/** TanStack Query knows that a read has failed only by what it throws. */
export class ReadError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.code);
  }
}

/**
 * It is never mounted in a provider, so it reads nothing again on focus or on reconnecting, and
 * pages without a read do not load it. The server renders with it too, but runs no query.
 */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // An answer lives as long as a page shows it, so the next visit never begins with an old one.
      gcTime: 0,
      // `send` has tried again already.
      retry: false,
      // By default a read would wait for the network instead of failing, even on localhost.
      networkMode: 'always',
      throwOnError: (error) => !(error instanceof ReadError),
    },
  },
});

let playersGone = 0;

usePlayer.subscribe(({ player }, before) => {
  if (before.player && before.player.id !== player?.id) {
    playersGone++;
    // Not the failed ones: a browser that refuses the cookie gets a new guest with each failure.
    queryClient.resetQueries({ predicate: ({ state }) => state.data !== undefined });
  }
});

export function optionsFor<T>({ key, load }: Query<T>) {
  async function queryFn(): Promise<T> {
    const goneBefore = playersGone;
    const reply = await load();
    if (!reply.ok) {
      throw new ReadError(reply);
    }
    return playersGone === goneBefore ? reply.data : queryFn();
  }
  return { queryKey: key, queryFn } satisfies QueryObserverOptions<T>;
}
