import { useState } from 'react';
import type * as z from 'zod';
import { client } from '@/lib/platform/browser/api';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import type { Party, partyRoutes } from '@/lib/platform/parties/contract';
import { useSession } from './context';

type BodyOf<Name extends 'setOwn' | 'settings'> = z.input<(typeof partyRoutes)[Name]['body']>;

/** Changes that need no question. The page shows the server's answer, or why there was none. */
export function usePartyChange() {
  const { show, params } = useSession();
  const [failure, setFailure] = useState<Failure | null>(null);

  function note(reply: Reply<Party>): Reply<Party> {
    setFailure(reply.ok ? null : reply);
    return show(reply);
  }

  return {
    failure,
    setOwn: (body: BodyOf<'setOwn'>) =>
      client.post('/api/parties/{id}/me', { params, body }).then(note),
    setAsHost: (body: BodyOf<'settings'>) =>
      client.post('/api/parties/{id}/settings', { params, body }).then(note),
  };
}
