import { useEffect } from 'react';
import { client } from '@/lib/platform/browser/api';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { useRead } from './use-read';

/** The ids of the friends who have the site open: when this appears, and when the page comes back. */
export function useOnlineFriends() {
  const online = useRead(client.query('/api/friends/online', { attempts: 1 }));
  const { reload } = online;
  useEffect(() => {
    const life = new AbortController();
    onPageBack(reload, life.signal);
    return () => life.abort();
  }, [reload]);
  return online;
}
