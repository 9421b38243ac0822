'use client';

import { Wifi } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, IconButton } from '@/components/ui/button';
import type { Play } from '@/lib/games/match3/client/play';
import type { Session } from '@/lib/games/match3/client/session';
import { PlayScreen, RestartButton } from './play-screen';

export function PracticeScreen({
  session,
  play,
  onLeave,
}: {
  session: Session;
  play: Play;
  onLeave(): void;
}) {
  const t = useTranslations('match3');
  const leave = <Button onClick={onLeave}>{t('result.backOnline')}</Button>;
  return (
    <PlayScreen
      {...{ session, play }}
      caption={t('hud.practice')}
      subject="practice"
      exit={
        <IconButton label={t('result.backOnline')} onClick={onLeave}>
          <Wifi />
        </IconButton>
      }
      pauseActions={
        <>
          <RestartButton session={session} label={t('pause.restart')} />
          {leave}
        </>
      }
      result={
        <>
          <RestartButton session={session} look="primary" label={t('result.again')} />
          {leave}
        </>
      }
    />
  );
}
