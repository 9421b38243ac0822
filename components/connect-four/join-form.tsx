'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { CodeField } from '@/components/ui/code-field';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { isValidCode } from '@/lib/platform/typed-text';
import { AlreadySeated } from './already-seated';
import { SeatFields } from './seat-fields';
import { useJoin } from './use-join';

export function JoinForm() {
  const t = useTranslations();
  const joining = useJoin();
  const { join, ownLobbyId, failure, clearFailure } = joining;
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
        {isIncomplete && <Notice tone="bad">{t('site.refusals.invalid_code')}</Notice>}
        <SeatFields {...joining} />
      </Form>
    </MenuScreen>
  );
}
