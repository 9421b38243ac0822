import { useRef, useState } from 'react';
import type { Failure, Reply } from '@/lib/platform/browser/http';

/** Makes changes to what a page shows, and reads it again after each, refused ones too. */
export function useChange(reload: () => Promise<unknown>) {
  const [failure, setFailure] = useState<Failure | null>(null);
  const [isBusy, setBusy] = useState(false);
  const isChanging = useRef(false);

  /** Whether it took effect. One asked for during another is dropped: it would rest on old data. */
  async function change(work: () => Promise<Reply<unknown>>): Promise<boolean> {
    if (isChanging.current) {
      return false;
    }
    isChanging.current = true;
    setBusy(true);
    const reply = await work();
    await reload();
    setFailure(reply.ok ? null : reply);
    setBusy(false);
    isChanging.current = false;
    return reply.ok;
  }

  return { change, failure, isBusy, clearFailure: () => setFailure(null) };
}

export type Change = ReturnType<typeof useChange>['change'];
