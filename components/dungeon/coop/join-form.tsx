'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { CodeField } from '@/components/ui/code-field';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/dungeon/addresses';
import { api } from '@/lib/games/dungeon/client/coop/api';

/** With the code of an invitation link, it joins at once. */
export function JoinForm({ invitation }: { invitation?: string }) {
  const t = useTranslations('dungeon.coop');
  const router = useRouter();
  const [code, setCode] = useState(invitation ?? '');
  const { attempt, isBusy, failure, clearFailure } = useAttempt();

  async function join(): Promise<void> {
    const joined = await attempt(() => api.join(code));
    if (joined) {
      router.replace(addresses.room(joined.roomId));
    }
  }

  const accept = useEffectEvent(join);
  useEffect(() => {
    if (invitation !== undefined) {
      accept();
    }
  }, [invitation]);

  return (
    <MenuScreen title={t('join')} backHref={addresses.coop}>
      <Form onSubmit={join}>
        <CodeField
          value={code}
          isWrong={failure !== null}
          onChange={(digits) => {
            setCode(digits);
            clearFailure();
          }}
        />
        <FailureNotice failure={failure} />
        <Button type="submit" look="primary" isBusy={isBusy}>
          {t('enter')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
