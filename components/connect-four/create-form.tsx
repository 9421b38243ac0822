'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { NameField, useNameQuestion } from '@/components/shell/name-question';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/connect-four/addresses';
import { api } from '@/lib/games/connect-four/client/online/api';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { SizePicker } from './size-picker';
import { TermsPicker, type Wish, withChange } from './terms-picker';

const USUAL_WISH: Wish = { fieldSize: CLASSIC_SIZE, rated: false, public: false };

export function CreateForm() {
  const t = useTranslations('connect-four');
  const router = useRouter();
  const question = useNameQuestion();
  const [wish, setWish] = useState(USUAL_WISH);
  const change = (part: Partial<Wish>) => setWish(withChange(wish, part));
  const { attempt, isBusy, failure } = useAttempt();

  async function create(): Promise<void> {
    const created = await attempt(() => question.saveThen(() => api.create(wish)));
    if (created) {
      router.replace(addresses.game(created.gameId));
    }
  }

  return (
    <MenuScreen title={t('create.title')} backHref={addresses.online} isWide>
      <Form onSubmit={create} className="gap-x-8 sm:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4 short:gap-2">
          <NameField question={question} />
          <TermsPicker wish={wish} onChange={change} />
        </div>
        <SizePicker size={wish.fieldSize} onChange={(fieldSize) => change({ fieldSize })} />
        <div className="col-span-full grid gap-4">
          <FailureNotice failure={failure} />
          <Button look="primary" type="submit" isBusy={isBusy}>
            {t('create.submit')}
          </Button>
        </div>
      </Form>
    </MenuScreen>
  );
}
