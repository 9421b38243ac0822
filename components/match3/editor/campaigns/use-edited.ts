import { useCallback, useEffect, useRef, useState } from 'react';
import type { Failure, Reply } from '@/lib/platform/browser/http';

/**
 * Something read from the server, and changed there. It is read again after each change, refused
 * ones too, and stays on the screen meanwhile. `load` must keep its identity.
 */
export function useEdited<T>(load: () => Promise<Reply<T>>) {
  const [data, setData] = useState<T>();
  const [failure, setFailure] = useState<Failure | null>(null);
  const [isBusy, setBusy] = useState(false);
  const isChanging = useRef(false);

  const reload = useCallback(async () => {
    const reply = await load();
    setData((known) => (reply.ok ? reply.data : known));
    setFailure(reply.ok ? null : reply);
  }, [load]);

  useEffect(() => {
    reload();
  }, [reload]);

  /** Whether it took effect. One asked for during another is dropped: it would rest on old data. */
  async function change(work: () => Promise<Reply<unknown>>): Promise<boolean> {
    if (isChanging.current) {
      return false;
    }
    isChanging.current = true;
    setBusy(true);
    const reply = await work();
    await reload();
    setFailure((ofReload) => (reply.ok ? ofReload : reply));
    setBusy(false);
    isChanging.current = false;
    return reply.ok;
  }

  return { data, failure, isBusy, change, reload };
}

export type Change = ReturnType<typeof useEdited>['change'];
