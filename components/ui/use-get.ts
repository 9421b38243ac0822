import { useLocale } from 'next-intl';
import { useCallback } from 'react';
import { request } from '@/lib/platform/browser/player';
import { useReply } from './use-reply';

/** `useReply` for a plain read. Answers hold texts, so a change of language reads again. */
export function useGet<T>(path: string) {
  const locale = useLocale();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the language travels in a cookie
  return useReply(useCallback(() => request<T>('GET', path), [path, locale]));
}
