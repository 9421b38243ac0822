'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { NameField, useNameQuestion } from '@/components/shell/name-question';
import { Button } from '@/components/ui/button';
import { CodeField } from '@/components/ui/code-field';
import { Form } from '@/components/ui/form';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/connect-four/addresses';
import { isValidCode } from '@/lib/platform/typed-text';
import { AlreadySeated } from './already-seated';
import { useJoin } from './use-join';

export function JoinForm() {
  const t = useTranslations();
  const router = useRouter();
  const { join, ownLobbyId } = useJoin();
  const question = useNameQuestion();
  const { attempt, isBusy, failure, clearFailure } = useAttempt();
  const [code, setCode] = useState('');
  const [isIncomplete, setIncomplete] = useState(false);

  async function joinOrWatch() {
    const reply = await join(code);
    if (!reply.ok && reply.code === 'game_full') {
      router.push(addresses.invite(code));
    }
    return reply;
  }

  function submit(): void {
    if (isValidCode(code)) {
      attempt(() => question.saveThen(joinOrWatch));
    } else {
      setIncomplete(true);
    }
  }

  if (ownLobbyId) {
    return <AlreadySeated gameId={ownLobbyId} />;
  }
  return (
    <MenuScreen title={t('connect-four.join.title')} backHref={addresses.online}>
      <Form onSubmit={submit}>
        <CodeField
          value={code}
          isWrong={isIncomplete || failure?.code === 'unknown_code'}
          onChange={(digits) => {
            setCode(digits);
            setIncomplete(false);
            clearFailure();
          }}
        />
        {isIncomplete && <Notice tone="bad">{t('site.refusals.invalid_code')}</Notice>}
        <NameField question={question} />
        <FailureNotice failure={failure} />
        <Button look="primary" type="submit" isBusy={isBusy}>
          {t('connect-four.join.submit')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
