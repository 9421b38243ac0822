import { useState } from 'react';
import type { Failure, Reply } from '@/lib/platform/browser/http';

/** The state of a form's or a button's request. After a success it stays busy, as the page moves on. */
export function useAttempt() {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function attempt<T>(work: () => Promise<Reply<T>>): Promise<T | undefined> {
    setBusy(true);
    setFailure(null);
    const reply = await work();
    if (reply.ok) {
      return reply.data;
    }
    setBusy(false);
    setFailure(reply);
    return undefined;
  }

  return { attempt, isBusy, failure, clearFailure: () => setFailure(null) };
}
