'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { CodeField } from '@/components/ui/code-field';
import { TextField } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { isValidCode } from '@/lib/platform/typed-text';
import { AlreadySeated } from './already-seated';
import { useJoin } from './use-join';

export function JoinForm() {
  const t = useTranslations();
  const { name, setName, join, ownLobbyId, isBusy, failure, clearFailure } = useJoin();
  const [code, setCode] = useState('');
  const [isIncomplete, setIncomplete] = useState(false);

  if (ownLobbyId) {
    return <AlreadySeated gameId={ownLobbyId} />;
  }
  return (
    <MenuScreen title={t('connect-four.join.title')} backHref={addresses.online}>
      <Form onSubmit={() => (isValidCode(code) ? join(code) : setIncomplete(true))}>
        <CodeField
          value={code}
          isWrong={
            isIncomplete || failure?.code === 'unknown_code' || failure?.code === 'game_full'
          }
          onChange={(digits) => {
            setCode(digits);
            setIncomplete(false);
            clearFailure();
          }}
        />
        <TextField
          label={t('connect-four.names.yours')}
          autoComplete="nickname"
          value={name}
          onChange={setName}
        />
        {isIncomplete && <Notice tone="bad">{t('site.refusals.invalid_code')}</Notice>}
        <FailureNotice failure={failure} />
        <Button look="primary" type="submit" isBusy={isBusy}>
          {t('connect-four.join.submit')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
