import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button } from '@/components/ui/button';
import { client } from '@/lib/games/autobattler/client/api';

/** The pause menu's ways out of a daily. */
export function DailyExits(daily: { id: string; kind: string; onExit(): void }) {
  const t = useTranslations('daily');

  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={daily.onExit}>{t('leave')}</Button>
      <Button onClick={() => setAsking(true)}>
        <Flag />
        {t('giveUp.label')}
      </Button>
      {isAsking && (
        <ActionDialog
          title={t('giveUp.title')}
          text={t(daily.kind === 'try' ? 'giveUp.try' : 'giveUp.practice')}
          submit={t('giveUp.label')}
          isDestructive
          action={() =>
            client.post('/api/autobattler/runs/{id}/give-up', {
              params: { id: daily.id },
              body: {},
            })
          }
          onDone={daily.onExit}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
