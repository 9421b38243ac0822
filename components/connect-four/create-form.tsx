'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { usePlayerName } from '@/components/shell/use-player-name';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/connect-four/addresses';
import { api } from '@/lib/games/connect-four/client/online/api';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { SizePicker } from './size-picker';

export function CreateForm() {
  const t = useTranslations('connect-four');
  const router = useRouter();
  const { name, setName, rememberName } = usePlayerName();
  const [size, setSize] = useState(CLASSIC_SIZE);
  const { attempt, isBusy, failure } = useAttempt();

  async function create(): Promise<void> {
    const created = await attempt(() => api.create(name, size));
    if (created) {
      rememberName();
      router.replace(addresses.game(created.gameId));
    }
  }

  return (
    <MenuScreen title={t('create.title')} backHref={addresses.online}>
      <Form onSubmit={create}>
        <TextField
          label={t('names.yours')}
          autoComplete="nickname"
          value={name}
          onChange={setName}
        />
        <SizePicker size={size} onChange={setSize} />
        <FailureNotice failure={failure} />
        <Button look="primary" type="submit" isBusy={isBusy}>
          {t('create.submit')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
