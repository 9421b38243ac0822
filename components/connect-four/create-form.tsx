'use client';

import { useRouter, useSearchParams } from 'next/navigation';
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
import { friends, useContacts } from '@/lib/platform/browser/contacts';
import { SizePicker } from './size-picker';
import { PACES, PacePicker, TermsSwitches, type Wish, withChange } from './terms-picker';

/** A challenge may have to wait for its answer, so it starts out with days per move. */
function usualWish(query: URLSearchParams): Wish {
  const friendId = query.get('friend') ?? undefined;
  const open = !friendId && query.has('open');
  const pace = PACES[open || friendId ? 'days' : 'none'];
  return { fieldSize: CLASSIC_SIZE, rated: false, public: open, open, friendId, ...pace };
}

export function CreateForm() {
  const t = useTranslations('connect-four');
  const router = useRouter();
  const question = useNameQuestion();
  const [wish, setWish] = useState(usualWish(useSearchParams()));
  const { friendId } = wish;
  const friend = useContacts((known) => known?.contacts.find(({ id }) => id === friendId));
  const change = (part: Partial<Wish>) => setWish(withChange(wish, part));
  const { attempt, isBusy, failure } = useAttempt();

  async function create(): Promise<void> {
    const created = await attempt(() => question.saveThen(() => api.create(wish)));
    if (created) {
      // This only calls a friend who is here. For the others, the challenge waits in their list.
      friendId && friends.invite(friendId, addresses.invite(created.gameCode));
      router.replace(addresses.game(created.gameId));
    }
  }

  return (
    <MenuScreen
      title={friend ? t('create.challenge', { name: friend.name }) : t('create.title')}
      backHref={friendId ? addresses.challenges : addresses.online}
      isWide
    >
      <Form onSubmit={create} className="gap-x-8 sm:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4 short:gap-2">
          <NameField question={question} />
          <PacePicker wish={wish} onChange={change} />
          <TermsSwitches wish={wish} onChange={change} />
        </div>
        <SizePicker size={wish.fieldSize} onChange={(fieldSize) => change({ fieldSize })} />
        <div className="col-span-full grid gap-4">
          <FailureNotice failure={failure} />
          <Button look="primary" type="submit" isBusy={isBusy}>
            {t(friendId ? 'create.send' : 'create.submit')}
          </Button>
        </div>
      </Form>
    </MenuScreen>
  );
}
