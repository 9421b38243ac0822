import { useEffect, useState } from 'react';
import type { Reply } from '@/lib/platform/browser/http';

/**
 * The answer to a request, null while it is under way, and a way to ask again. `ask` must keep its
 * identity, or it is asked anew.
 */
export function useReply<T>(ask: () => Promise<Reply<T>>): [Reply<T> | null, () => void] {
  const [asked, setAsked] = useState({});
  const [answer, setAnswer] = useState<{ ask: unknown; asked: object; reply: Reply<T> }>();

  useEffect(() => {
    let isWanted = true;
    ask().then((reply) => isWanted && setAnswer({ ask, asked, reply }));
    return () => {
      isWanted = false;
    };
  }, [ask, asked]);

  return [answer?.ask === ask && answer.asked === asked ? answer.reply : null, () => setAsked({})];
}
