import { Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button } from '@/components/ui/button';
import { client } from '@/lib/platform/browser/api';
import { useParty } from './context';

/** Nothing but for the host of a running round. */
export function EndRound() {
  const t = useTranslations('party.end');
  const { session, party, isHost } = useParty();
  const [isAsking, setAsking] = useState(false);
  if (!isHost || party.round?.state !== 'running') {
    return null;
  }
  const request = { params: session.params, body: { number: party.round.number } };
  return (
    <>
      <Button onClick={() => setAsking(true)}>
        <Square />
        {t('title')}
      </Button>
      {isAsking && (
        <ActionDialog
          title={t('title')}
          text={t('text')}
          submit={t('submit')}
          isDestructive
          action={() => client.post('/api/parties/{id}/end-round', request).then(session.show)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
