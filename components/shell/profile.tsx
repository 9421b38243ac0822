'use client';

import { CloudOff, LogOut, UserRound, UserRoundCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { FailureNotice, useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen, MessageScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { identify, signOut, usePlayer } from '@/lib/platform/browser/player';
import { AccountForm } from './account-form';

export function Profile() {
  const t = useTranslations('site');
  const textOf = useFailureText();
  const { player, failure } = usePlayer();

  if (!player && failure) {
    return (
      <MessageScreen picture={<CloudOff />} title={t('profile.title')} text={textOf(failure)}>
        <Button look="primary" onClick={identify}>
          {t('common.retry')}
        </Button>
      </MessageScreen>
    );
  }
  if (!player) {
    return <LoadingScreen />;
  }

  return (
    <MenuScreen title={t('profile.title')} backHref="/">
      <div role="status" className="panel flex items-center gap-4 p-5">
        <span className="grid size-14 shrink-0 place-items-center rounded-2xl bg-accent text-night-950 *:size-7">
          {player.isGuest ? <UserRound /> : <UserRoundCheck />}
        </span>
        <div className="min-w-0">
          <h2 className="wrap-anywhere font-bold text-xl">{player.name}</h2>
          <p className="text-muted text-sm">
            {t(player.isGuest ? 'profile.guest' : 'profile.signedIn')}
          </p>
        </div>
      </div>
      {player.isGuest ? <AccountForm key={player.id} /> : <AccountActions />}
    </MenuScreen>
  );
}

function AccountActions() {
  const t = useTranslations('site');
  const { attempt, isBusy, failure } = useAttempt();
  return (
    <>
      <ButtonLink look="primary" href="/">
        {t('common.toHub')}
      </ButtonLink>
      <Button isBusy={isBusy} onClick={() => attempt(signOut)}>
        <LogOut />
        {t('profile.signOut')}
      </Button>
      <FailureNotice failure={failure} />
    </>
  );
}
