'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Choice, TextField } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { signIn, signUp } from '@/lib/platform/browser/player';
import { MIN_PASSWORD_LENGTH } from '@/lib/platform/typed-text';

const ACTIONS = { signUp, signIn };

export function AccountForm() {
  const t = useTranslations('site.profile');
  const [mode, setMode] = useState<keyof typeof ACTIONS>('signUp');
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { attempt, isBusy, failure, clearFailure } = useAttempt();

  return (
    <Form onSubmit={() => attempt(() => ACTIONS[mode](name, password))}>
      <Choice
        label={t('account')}
        value={mode}
        options={[
          { value: 'signUp', label: t('signUp.choice') },
          { value: 'signIn', label: t('signIn.choice') },
        ]}
        onChange={(chosen) => {
          setMode(chosen);
          clearFailure();
        }}
      />
      <TextField
        label={t('name')}
        name="username"
        autoComplete="username"
        value={name}
        onChange={setName}
      />
      <TextField
        label={t('password')}
        hint={t(`${mode}.hint`, { min: MIN_PASSWORD_LENGTH })}
        type="password"
        name="password"
        autoComplete={mode === 'signUp' ? 'new-password' : 'current-password'}
        value={password}
        onChange={setPassword}
      />
      <FailureNotice failure={failure} />
      <Button look="primary" type="submit" isBusy={isBusy}>
        {t(`${mode}.submit`)}
      </Button>
    </Form>
  );
}
