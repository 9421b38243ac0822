'use client';

import { CloudOff, Gauge, KeyRound, LogOut, Trophy, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { useBanText } from '@/components/shell/use-ban-text';
import { Button, ButtonLink, IconButton } from '@/components/ui/button';
import { FailureNotice, Notice, useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { Tabs } from '@/components/ui/tabs';
import { useAttempt } from '@/components/ui/use-attempt';
import { signOut } from '@/lib/platform/browser/account';
import { useContacts } from '@/lib/platform/browser/contacts';
import { identify, usePlayer } from '@/lib/platform/browser/player';
import { takesNoGuests } from '@/lib/platform/players/admin-name';
import { AccountPage } from './account-page';
import { Avatar } from './avatar';
import { RecoveryCodeDialog } from './recovery-code-dialog';

/** Who the player is, over whichever of the profile's pages is open. */
export function ProfileFrame({ children }: { children: ReactNode }) {
  const t = useTranslations();
  const textOf = useFailureText();
  const leaving = useAttempt();
  const banText = useBanText();
  const { player, failure } = usePlayer();
  const requests = useContacts(
    (known) => known?.contacts.filter(({ status }) => status === 'incoming').length,
  );

  if (!player && failure) {
    return (
      <MessageScreen picture={<CloudOff />} title={t('site.profile.title')} text={textOf(failure)}>
        <Button look="primary" onClick={identify}>
          {t('site.common.retry')}
        </Button>
      </MessageScreen>
    );
  }
  if (!player) {
    return <LoadingScreen />;
  }

  const signedIn = takesNoGuests(player) ? 'profile.guestWaits' : 'profile.signedIn';
  const tabs = [
    { href: '/profile', icon: <Trophy />, label: t('profile.progress.title') },
    {
      href: '/profile/friends',
      icon: <Users />,
      label: t('profile.friends.title'),
      count: requests,
    },
    { href: '/profile/account', icon: <KeyRound />, label: t('profile.account.title') },
  ];
  return (
    <div className="mx-auto flex w-full max-w-6xl flex-col gap-5 px-4 pt-2 pb-10">
      <div className="grid items-center gap-4 md:grid-cols-[1fr_26rem]">
        <div className="flex min-w-0 items-center gap-4">
          <Avatar {...player} isLarge />
          <div role="status" className="min-w-0 flex-1">
            <h1 className="title wrap-anywhere text-4xl sm:text-5xl">{player.name}</h1>
            <p className="mt-1 text-muted text-sm">
              {t(player.isGuest ? 'profile.guest' : signedIn)}
            </p>
          </div>
          {player.isAdmin && (
            <ButtonLink href="/admin" aria-label={t('profile.dashboard')}>
              <Gauge />
              <span className="max-sm:hidden">{t('profile.dashboard')}</span>
            </ButtonLink>
          )}
          {!player.isGuest && (
            <IconButton
              label={t('profile.account.signOut')}
              onClick={() => leaving.attempt(() => signOut())}
            >
              <LogOut />
            </IconButton>
          )}
        </div>
        {!banText && <Tabs label={t('site.profile.title')} tabs={tabs} />}
      </div>
      <FailureNotice failure={leaving.failure} />
      {banText && <Notice tone="bad">{banText}</Notice>}
      {/* The other pages' reads would only be refused with the ban again. */}
      <Fragment key={player.id}>{banText ? <AccountPage /> : children}</Fragment>
      <RecoveryCodeDialog />
    </div>
  );
}
