'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { signIn } from '@/lib/platform/browser/account';
import { usePlayer } from '@/lib/platform/browser/player';

/** What everyone but an admin gets in place of the dashboard. */
export function AdminSignIn() {
  const t = useTranslations();
  const accountName = usePlayer(({ player }) =>
    player?.isGuest || player?.isAdmin ? undefined : player?.name,
  );
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { attempt, isBusy, failure } = useAttempt();

  async function submit(): Promise<void> {
    if (await attempt(() => signIn(name, password))) {
      location.reload();
    }
  }

  return (
    <MenuScreen title={t('admin.title')} backHref="/">
      <Form onSubmit={submit}>
        <Notice tone="info">
          {accountName ? t('admin.signIn.notAdmin', { name: accountName }) : t('admin.signIn.text')}
        </Notice>
        <TextField
          label={t('site.profile.name')}
          autoComplete="username"
          value={name}
          onChange={setName}
        />
        <TextField
          label={t('site.profile.password')}
          type="password"
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
        />
        <FailureNotice failure={failure} />
        <Button look="primary" type="submit" isBusy={isBusy}>
          {t('site.profile.signIn')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
