import { useEffect, useState } from 'react';
import type { Resumable } from '../site/contract';
import { client } from './api';
import { uploadsFinished } from './uploads';

/** The pages where the player has something to continue. Empty until the server has said. */
export function useResumables(): readonly Resumable[] {
  const [resumables, setResumables] = useState<readonly Resumable[]>([]);

  useEffect(() => {
    uploadsFinished()
      .then(() => client.get('/api/resume'))
      .then((reply) => reply.ok && setResumables(reply.data));
  }, []);

  return resumables;
}
