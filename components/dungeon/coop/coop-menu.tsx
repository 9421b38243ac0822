'use client';

import { DoorOpen, KeyRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { Form } from '@/components/ui/form';
import { MenuCard } from '@/components/ui/menu-card';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/dungeon/addresses';
import { api } from '@/lib/games/dungeon/client/coop/api';
import type { Difficulty } from '@/lib/games/dungeon/content/difficulties';
import { DifficultyChoice } from '../difficulty-choice';
import { Pair } from './pair';
import { RoomList } from './room-list';

const isInBrowser = () => true;

export function CoopMenu() {
  const t = useTranslations('dungeon.coop');
  // Sprites need a canvas, which the server does not have.
  if (!useLifetime(isInBrowser)) {
    return <LoadingScreen />;
  }
  return (
    <MenuScreen title={t('title')} backHref={addresses.menu} isWide>
      <div className="grid items-start gap-5 sm:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4 sm:order-1">
          <RoomList />
          <MenuCard
            href={addresses.join}
            icon={<KeyRound />}
            title={t('join')}
            text={t('joinText')}
          />
          <div className="flex flex-col items-center gap-3 px-4 py-2 text-center text-muted text-sm max-sm:hidden">
            <Pair />
            {t('rules')}
          </div>
        </div>
        <HostForm />
      </div>
    </MenuScreen>
  );
}

function HostForm() {
  const t = useTranslations('dungeon');
  const router = useRouter();
  const [difficulty, setDifficulty] = useState<Difficulty>('easy');
  const [pvp, setPvp] = useState(false);
  const { attempt, isBusy, failure } = useAttempt();

  async function open(): Promise<void> {
    const created = await attempt(() => api.create({ difficulty, pvp }));
    if (created) {
      router.push(addresses.room(created.roomId));
    }
  }

  return (
    <Form onSubmit={open} className="gap-y-3!">
      <h2 className="title text-3xl">{t('coop.host')}</h2>
      <DifficultyChoice difficulty={difficulty} onChange={setDifficulty} />
      <Switch label={t('team.pvpSwitch')} value={pvp} onChange={setPvp} />
      <FailureNotice failure={failure} />
      <Button type="submit" look="primary" isBusy={isBusy}>
        <DoorOpen />
        {t('coop.open')}
      </Button>
    </Form>
  );
}
