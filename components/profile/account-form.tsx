'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Choice, TextField } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { recover, signIn, signUp } from '@/lib/platform/browser/account';
import { MIN_PASSWORD_LENGTH } from '@/lib/platform/typed-text';

type Mode = 'signUp' | 'signIn' | 'recover';

/** A guest's three ways into an account. */
export function AccountForm() {
  const t = useTranslations('profile.form');
  const label = useTranslations('site.profile');
  const [mode, setMode] = useState<Mode>('signUp');
  const [name, setName] = useState('');
  const [code, setCode] = useState('');
  const [password, setPassword] = useState('');
  const { attempt, isBusy, failure, clearFailure } = useAttempt();

  const actions = {
    signUp: () => signUp(name, password),
    signIn: () => signIn(name, password),
    recover: () => recover(name, code, password),
  };

  function choose(chosen: Mode): void {
    setMode(chosen);
    clearFailure();
  }

  return (
    <Form onSubmit={() => attempt<unknown>(actions[mode])}>
      <Choice
        label={t('label')}
        value={mode === 'signUp' ? 'signUp' : 'signIn'}
        options={[
          { value: 'signUp', label: t('signUp.choice') },
          { value: 'signIn', label: t('signIn.choice') },
        ]}
        onChange={choose}
      />
      <TextField
        label={label('name')}
        name="username"
        autoComplete="username"
        value={name}
        onChange={setName}
      />
      {mode === 'recover' && (
        <TextField
          label={t('code')}
          autoComplete="off"
          autoCapitalize="characters"
          value={code}
          onChange={setCode}
        />
      )}
      <TextField
        label={mode === 'recover' ? t('newPassword') : label('password')}
        hint={t(`${mode}.hint`, { min: MIN_PASSWORD_LENGTH })}
        type="password"
        name="password"
        autoComplete={mode === 'signIn' ? 'current-password' : 'new-password'}
        value={password}
        onChange={setPassword}
      />
      <FailureNotice failure={failure} />
      <Button look="primary" type="submit" isBusy={isBusy}>
        {t(`${mode}.submit`)}
      </Button>
      {mode !== 'signUp' && (
        <Button
          look="quiet"
          className="-my-2"
          onClick={() => choose(mode === 'signIn' ? 'recover' : 'signIn')}
        >
          {t(`${mode}.other`)}
        </Button>
      )}
    </Form>
  );
}
