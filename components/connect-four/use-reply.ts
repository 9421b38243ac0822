import { useCallback, useEffect, useState } from 'react';
import type { Reply } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { request } from '@/lib/platform/browser/player';

/** Reads a route, and again when the page comes back. The reply is null until the first answer. */
export function useReply<T>(path: string | null) {
  const [last, setLast] = useState<{ path: string; reply: Reply<T> } | null>(null);
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((count) => count + 1), []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round asks for a new read
  useEffect(() => {
    const life = new AbortController();
    if (path) {
      request<T>('GET', path).then((reply) => !life.signal.aborted && setLast({ path, reply }));
      onPageBack(reload, life.signal);
    }
    return () => life.abort();
  }, [path, round, reload]);

  return { reply: last?.path === path ? last.reply : null, reload };
}
