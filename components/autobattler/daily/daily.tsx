'use client';

import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState } from 'react';
import { DailyPage, type DailyPlay } from '@/components/daily/daily-page';
import { Button } from '@/components/ui/button';
import { LoadingScreen } from '@/components/ui/screens';
import { client } from '@/lib/games/autobattler/client/api';
import { NoGame } from '../game';
import { GamePage } from '../game-page';
import { VariantContext } from '../variant';
import { DailyExits } from './exits';

const start = (course: string) => client.post('/api/autobattler/runs', { body: { course } });

export function Daily() {
  const t = useTranslations('autobattler.daily');
  return (
    <DailyPage game="autobattler" intro={<p>{t('intro')}</p>}>
      {(play) => <Opened {...play} />}
    </DailyPage>
  );
}

function Opened({ course, onExit }: DailyPlay) {
  const t = useTranslations('daily');
  const [reply, setReply] = useState<Awaited<ReturnType<typeof start>>>();
  const open = useCallback(() => {
    setReply(undefined);
    start(course).then(setReply);
  }, [course]);
  useEffect(open, [open]);

  if (!reply?.ok) {
    return reply ? <NoGame failure={reply} onRetry={open} /> : <LoadingScreen />;
  }
  return (
    <VariantContext
      value={{
        badge: (
          <span className="self-center px-2 font-semibold text-muted text-xs">
            {t(`kinds.${reply.data.kind}`)}
          </span>
        ),
        exits: <DailyExits {...reply.data} onExit={onExit} />,
        onward: (
          <Button look="primary" className="mx-auto w-full max-w-sm" onClick={onExit}>
            {t('toResult')}
          </Button>
        ),
      }}
    >
      <GamePage id={reply.data.id} />
    </VariantContext>
  );
}
