import { useCallback, useEffect, useState } from 'react';
import type { Query } from '@/lib/platform/browser/client';
import type { Failure } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';

interface Answered<T> {
  readonly data: T | undefined;
  readonly failure: Failure | null;
  readonly isRetrying: boolean;
}

/**
 * Reads at once, whenever the page comes back into sight, and when `version` changes. Not `useRead`:
 * TanStack Query weighs 10 kB, which the hub's budget has no room for.
 */
export function useHubRead<T>({ load }: Pick<Query<T>, 'load'>, version?: string) {
  const [state, setState] = useState<Answered<T>>({
    data: undefined,
    failure: null,
    isRetrying: false,
  });
  const read = useCallback(async () => {
    const reply = await load();
    setState({
      data: reply.ok ? reply.data : undefined,
      failure: reply.ok ? null : reply,
      isRetrying: false,
    });
  }, [load]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the version is what triggers it
  useEffect(() => {
    const life = new AbortController();
    read();
    onPageBack(read, life.signal);
    return () => life.abort();
  }, [read, version]);

  const reload = useCallback(() => {
    setState((before) => ({ ...before, failure: null, isRetrying: before.data === undefined }));
    return read();
  }, [read]);
  return { ...state, reload };
}
