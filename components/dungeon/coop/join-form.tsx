'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { NameField, useNameQuestion } from '@/components/shell/name-question';
import { Button } from '@/components/ui/button';
import { CodeField } from '@/components/ui/code-field';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/dungeon/addresses';
import { api } from '@/lib/games/dungeon/client/coop/api';

export function JoinForm() {
  const t = useTranslations('dungeon.coop');
  const router = useRouter();
  const [code, setCode] = useState('');
  const question = useNameQuestion();
  const { attempt, isBusy, failure, clearFailure } = useAttempt();

  async function join(): Promise<void> {
    const joined = await attempt(() => question.saveThen(() => api.join(code)));
    if (joined) {
      router.replace(addresses.room(joined.roomId));
    }
  }

  return (
    <MenuScreen title={t('join')} backHref={addresses.coop}>
      <Form onSubmit={join}>
        <CodeField
          value={code}
          isWrong={failure !== null && !question.isAsked}
          onChange={(digits) => {
            setCode(digits);
            clearFailure();
          }}
        />
        <NameField question={question} />
        <FailureNotice failure={failure} />
        <Button type="submit" look="primary" isBusy={isBusy}>
          {t('enter')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
