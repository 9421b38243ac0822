'use client';

import { Gem, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import { NEWER_RULES, type Session } from '@/lib/games/match3/client/session';
import { type Failure, isOutage } from '@/lib/platform/browser/http';
import { RunNotices } from './run-notices';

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
