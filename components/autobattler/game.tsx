'use client';

import { SearchX, Unplug } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { lazy, Suspense, useCallback, useEffect, useState } from 'react';
import { createStore } from 'zustand';
import { useRoundParts } from '@/components/party/in-round';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/autobattler/addresses';
import type { Chapter } from '@/lib/games/autobattler/client/almanac';
import { createAttention } from '@/lib/games/autobattler/client/attention';
import { Session } from '@/lib/games/autobattler/client/session';
import type { State } from '@/lib/games/autobattler/contract';
import { type Failure, isOutage } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { PlayContext, useGame, usePlay } from './context';
import { FinalScreen } from './final-screen';
import { Table } from './table';

const RankedGame = lazy(() => import('./ladder/ranked-game'));

export function NoGame({ failure, onRetry }: { failure: Failure; onRetry(): void }) {
  const t = useTranslations();
  const textOf = useFailureText();
  const isUnknown = failure.status === 404;
  return (
    <MessageScreen
      picture={isUnknown ? <SearchX /> : <Unplug />}
      title={t(isUnknown ? 'autobattler.missing.title' : 'autobattler.missing.failed')}
      text={isUnknown ? t('autobattler.missing.text') : textOf(failure)}
    >
      {isOutage(failure) && (
        <Button look="primary" onClick={onRetry}>
          {t('site.common.retry')}
        </Button>
      )}
      <ButtonLink href={addresses.menu}>{t('autobattler.menu.toMenu')}</ButtonLink>
    </MessageScreen>
  );
}

export function Game({ opened }: { opened: State }) {
  const play = useLifetime(
    useCallback(
      (life) => {
        const session = new Session(opened, life);
        onPageBack(() => session.refresh(), life);
        const { table } = opened;
        if (table?.next_step_at) {
          import('@/lib/games/autobattler/client/live-table').then(({ followTable }) =>
            followTable(session, table.channel, life),
          );
        }
        return {
          session,
          attention: createAttention(),
          almanac: createStore<Chapter | null>(() => null),
        };
      },
      [opened],
    ),
  );
  return (
    play && (
      <PlayContext value={play}>
        {opened.ranked ? (
          <Suspense fallback={<LoadingScreen />}>
            <RankedGame>
              <Screen />
            </RankedGame>
          </Suspense>
        ) : (
          <Screen />
        )}
      </PlayContext>
    )
  );
}

function Screen() {
  const { session } = usePlay();
  const isOver = useGame(({ state, fight }) => state.phase === 'finished' && !fight);
  const language = useLocale();
  const [logLanguage, setLogLanguage] = useState(language);

  useEffect(() => {
    if (language !== logLanguage) {
      setLogLanguage(language);
      session.refresh();
    }
  }, [session, language, logLanguage]);

  // The party's round is over as soon as the last fight is decided, which is before it is shown.
  const isFighting = useGame(({ fight }) => fight !== null);
  const setHeld = useRoundParts()?.setHeld;
  useEffect(() => {
    setHeld?.(isFighting);
    return () => setHeld?.(false);
  }, [setHeld, isFighting]);

  return isOver ? <FinalScreen /> : <Table />;
}
