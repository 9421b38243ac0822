'use client';

import { Trophy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { FailureNotice } from '@/components/ui/notice';
import { MenuScreen, MessageScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import { usePlayer } from '@/lib/platform/browser/player';
import { usePlan } from './use-plan';

export function NewTournament() {
  const t = useTranslations('connect-four.arena');
  const router = useRouter();
  const isGuest = usePlayer(({ player }) => player?.isGuest);
  const plan = usePlan();
  const [isPublic, setPublic] = useState(false);
  const { attempt, isBusy, failure } = useAttempt();

  async function create(): Promise<void> {
    const made = await attempt(() =>
      plan.send((body) =>
        client.post('/api/connect-four/tournaments', { body: { ...body, public: isPublic } }),
      ),
    );
    if (made) {
      router.replace(addresses.tournament(made.id));
    }
  }

  if (isGuest) {
    return (
      <MessageScreen picture={<Trophy />} title={t('create')} text={t('needsAccount')}>
        <ButtonLink look="primary" href="/profile/account">
          {t('toAccount')}
        </ButtonLink>
        <ButtonLink href={addresses.tournaments}>{t('toList')}</ButtonLink>
      </MessageScreen>
    );
  }
  return (
    <MenuScreen title={t('create')} backHref={addresses.tournaments}>
      <Form onSubmit={create} className="gap-4!">
        {plan.fields}
        <Switch label={t('form.public')} value={isPublic} onChange={setPublic} />
        <FailureNotice failure={failure} />
        <Button look="primary" type="submit" isBusy={isBusy}>
          {t('form.submit')}
        </Button>
      </Form>
    </MenuScreen>
  );
}
