'use client';

import { Gem, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import { NEWER_RULES, type Session } from '@/lib/games/match3/client/session';
import { type Failure, isOutage } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { SECOND } from '@/lib/platform/time';
import { RunNotices } from './run-notices';

const RETRY_INTERVAL = 10 * SECOND;

interface Props {
  readonly failure: Failure;
  /** With it, an outage offers practice. */
  readonly session?: Session;
  readonly isBusy?: boolean;
  onRetry(): void;
}

export function TroubleScreen({ failure, session, isBusy, onRetry }: Props) {
  const t = useTranslations();
  const textOf = useFailureText();
  const isOffline = isOutage(failure);
  const offersPractice = isOffline && session;
  const retry = useEffectEvent(() => document.hidden || onRetry());

  // No event tells that the server is back, only that the network is.
  useEffect(() => {
    if (!isOffline) {
      return undefined;
    }
    const life = new AbortController();
    const timer = setInterval(() => retry(), RETRY_INTERVAL);
    onPageBack(() => retry(), life.signal);
    return () => {
      life.abort();
      clearInterval(timer);
    };
  }, [isOffline]);

  if (failure === NEWER_RULES) {
    return (
      <MessageScreen
        picture={<Gem />}
        title={t('match3.trouble.refused')}
        text={t('match3.trouble.newer')}
      >
        <Button look="primary" onClick={() => location.reload()}>
          {t('site.saves.reload')}
        </Button>
      </MessageScreen>
    );
  }
  return (
    <MessageScreen
      picture={isOffline ? <WifiOff /> : <Gem />}
      title={t(isOffline ? 'match3.trouble.offline' : 'match3.trouble.refused')}
      text={offersPractice ? t('match3.trouble.offlineText') : textOf(failure)}
    >
      {session && <RunNotices runs={session.runs} />}
      {offersPractice && (
        <Button look="primary" onClick={() => session.practise()}>
          {t('match3.trouble.practise')}
        </Button>
      )}
      {isOffline || failure.status === 429 ? (
        <Button isBusy={isBusy} onClick={onRetry}>
          {t('site.common.retry')}
        </Button>
      ) : (
        <ButtonLink look="primary" href={addresses.map()}>
          {t('match3.hud.map')}
        </ButtonLink>
      )}
    </MessageScreen>
  );
}
