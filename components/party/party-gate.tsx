'use client';

import { DoorClosed, Lock, Users, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback } from 'react';
import { useStore } from 'zustand';
import { JoinForm } from '@/components/shell/join-form';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen, MessageScreen } from '@/components/ui/screens';
import { isOutage } from '@/lib/platform/browser/http';
import { PartyVisit } from '@/lib/platform/browser/party-visit';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import type { Invitation } from '@/lib/platform/parties/contract';
import { SessionContext } from './context';

interface PartyGateProps {
  readonly code: string;
  readonly isScreen?: boolean;
  readonly children: ReactNode;
}

/** Shows its children to a member or a big screen. Anyone else is invited, or told why not. */
export function PartyGate({ code, isScreen = false, children }: PartyGateProps) {
  const visit = useLifetime(
    useCallback((signal) => PartyVisit.open(code, isScreen, signal), [code, isScreen]),
  );
  return visit ? <Outcome visit={visit}>{children}</Outcome> : <LoadingScreen />;
}

function Outcome({ visit, children }: { visit: PartyVisit; children: ReactNode }) {
  const t = useTranslations();
  const textOf = useFailureText();
  const { session, invitation, failure } = useStore(visit.store);

  if (session) {
    return <SessionContext value={session}>{children}</SessionContext>;
  }
  if (invitation) {
    return <InvitationScreen visit={visit} {...invitation} />;
  }
  if (!failure) {
    return <LoadingScreen />;
  }
  return isOutage(failure) ? (
    <MessageScreen picture={<WifiOff />} title={t('site.offline.title')} text={textOf(failure)}>
      <Button look="primary" onClick={() => visit.look()}>
        {t('site.common.retry')}
      </Button>
    </MessageScreen>
  ) : (
    <MessageScreen
      picture={<DoorClosed />}
      title={t('party.gate.none')}
      text={failure.status === 404 ? t('party.gate.unknown') : textOf(failure)}
    >
      <ButtonLink look="primary" href={partyAddresses.start}>
        {t('party.gate.another')}
      </ButtonLink>
    </MessageScreen>
  );
}

function InvitationScreen(props: Invitation & { visit: PartyVisit }) {
  const { visit, id, isFull, hostName, memberCount } = props;
  const t = useTranslations('party.gate');
  const retry = useTranslations('site.common')('retry');

  if (id === null || isFull) {
    const reason = id === null ? 'locked' : 'full';
    return (
      <MessageScreen
        picture={id === null ? <Lock /> : <Users />}
        title={t(`${reason}.title`)}
        text={t(`${reason}.text`, { count: memberCount })}
      >
        <Button look="primary" onClick={() => visit.look()}>
          {retry}
        </Button>
        {id !== null && (
          <ButtonLink href={partyAddresses.screen(visit.code)}>{t('watch')}</ButtonLink>
        )}
      </MessageScreen>
    );
  }
  return (
    <MenuScreen title={t('title')}>
      <JoinForm label={t('join')} join={() => visit.join()}>
        <p className="wrap-anywhere text-lg">
          {hostName === null
            ? t('invited')
            : t.rich('invitedBy', {
                name: hostName,
                b: (name) => <bdi className="font-bold">{name}</bdi>,
              })}{' '}
          <span className="text-muted">{t('count', { count: memberCount })}</span>
        </p>
      </JoinForm>
      <ButtonLink look="quiet" href={partyAddresses.screen(visit.code)}>
        {t('asScreen')}
      </ButtonLink>
    </MenuScreen>
  );
}
