'use client';

import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState } from 'react';
import { DailyPage, type DailyPlay } from '@/components/daily/daily-page';
import { LoadingScreen } from '@/components/ui/screens';
import { client } from '@/lib/games/autobattler/client/api';
import { NoGame } from '../game';
import { GamePage } from '../game-page';
import { DailyContext } from './context';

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
    <DailyContext value={{ ...reply.data, onExit }}>
      <GamePage id={reply.data.id} />
    </DailyContext>
  );
}
