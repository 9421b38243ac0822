import { useQuery } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { useCallback } from 'react';
import type { Query } from '@/lib/platform/browser/client';
import type { Failure } from '@/lib/platform/browser/http';
import { optionsFor, queryClient, ReadError } from '@/lib/platform/browser/queries';

export interface Read<T> {
  /** The last answer. It stays while the read is made again, also if that fails. */
  readonly data: T | undefined;
  /** Null while the read is made again. */
  readonly failure: Failure | null;
  readonly isLoading: boolean;
  /** There is no answer yet, and the read is being tried again. */
  readonly isRetrying: boolean;
  reload(): Promise<void>;
  /** Shows what a write is known to have done, without another round trip. */
  setData(data: T): void;
}

interface ReadOptions {
  /** The server words the answer, so a change of language reads it again. */
  readonly hasTexts?: boolean;
}

/** Reads when the component appears, and whenever the query's key or the player changes. */
export function useRead<T>({ key, load }: Query<T>, { hasTexts }: ReadOptions = {}): Read<T> {
  const language = useLocale();
  const options = optionsFor({ key: hasTexts ? [...key, language] : key, load });
  const { data, error, isFetching, errorUpdateCount, refetch } = useQuery(options, queryClient);
  return {
    data,
    failure: error instanceof ReadError && !isFetching ? error.failure : null,
    isLoading: isFetching,
    isRetrying: isFetching && data === undefined && errorUpdateCount > 0,
    reload: useCallback(async () => {
      await refetch();
    }, [refetch]),
    setData: (changed) => queryClient.setQueryData(options.queryKey, changed),
  };
}
